import { join } from "node:path";
import { expect, test } from "vitest";
import { PATIENT } from "../test/form";
import { newDatabase, startInstance, startRealShop } from "../test/real-shop";
import { Rush, readWholeOrders } from "../test/rush";

test("a backup taken during a rush is whole, and its restored shop sells", PATIENT, async () => {
  const shop = await startRealShop();
  const file = join(shop.dataDir, "shop.backup");
  const rush = new Rush(shop);
  await rush.moreOrders(10);
  const before = [...rush.receipts];
  expect(await shop.poshak(["backup", file])).toMatchObject({ code: 0, stderr: "" });
  await rush.expectNothingLost("Backup");
  expect(rush.failures).toBe(0);
  expect(rush.receipts.length).toBeGreaterThan(before.length);

  const settings = { ...(await newDatabase()), DATA_DIR: join(shop.dataDir, "restored") };
  expect(await shop.poshak(["restore", file], { settings })).toMatchObject({ code: 0, stderr: "" });
  const restored = await startInstance(settings);
  expect(await readWholeOrders(restored)).toEqual(expect.arrayContaining(before));
  expect(await (await fetch(`${restored.url}/men`)).text()).toContain("Oxford Shirt");
  expect(await restored.poshak(["restore", file, "--force"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("The shop is running"),
  });
});
