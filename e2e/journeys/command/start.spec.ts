import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { test } from "../../src/test";

test("a busy port or a bad setting stops the start with one line that names it", async ({
  shop,
}) => {
  const cwd = test.info().outputPath();
  const settings = { DATA_DIR: join(cwd, "data") };
  await writeFile(join(cwd, ".env"), "");
  const busy = await shop.poshak(["start", "--empty"], { cwd, settings });
  expect(busy).toMatchObject({
    code: 1,
    stderr: `PORT ${new URL(shop.url).port} is already in use.\n`,
  });

  await writeFile(join(cwd, ".env"), "PUBLIC_URL=my shop\n");
  const bad = await shop.poshak(["start"], { cwd, settings });
  expect(bad).toMatchObject({
    code: 1,
    stderr: "Bad setting PUBLIC_URL: must be an http or https address\n",
  });
});

test("the shop reports its health and describes its calls", async ({ request }) => {
  expect((await request.get("/healthz")).status()).toBe(200);
  const { paths } = await (await request.get("/api/openapi.json")).json();
  const specified = Object.keys(paths).filter((path) =>
    /^\/api\/(Master|Product|Order|Subscription)\//.test(path),
  );
  expect(specified).toHaveLength(16);
});
