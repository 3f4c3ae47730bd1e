import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";
import { HealthLog } from "./health-log";

test("browsers' errors are counted by release, as plain text, and only so many are kept", async () => {
  const hats = remote("hats");
  const shop = await startGateway([shell(), hats]);
  const report = async (message: unknown, id = hats.id) => {
    const body = JSON.stringify({ ...id, message });
    return (await fetch(`${shop.url}/releases/errors`, { method: "POST", body })).status;
  };
  for (const _time of [1, 2, 3]) expect(await report("No\u0000\u001b[2Jhats\n")).toBe(204);
  for (let number = 0; number < 30; number++) await report(`${number} ${"long ".repeat(200)}`);
  await report("Of no release", { part: "hats", release: "unknown" });
  expect([await report(7), await report("x".repeat(9000))]).toEqual([400, 413]);

  const { errors } = (await shop.status()).parts[0].live;
  expect(errors).toHaveLength(20);
  expect(errors[0]).toMatchObject({ source: "browser", message: "No [2Jhats ", count: 3 });
  expect(errors[1].message).toHaveLength(300);
});

test("a save waits for the counts that an earlier save is still writing", async () => {
  const hats = remote("hats");
  const { db } = await startGateway([shell(), hats]);
  const health = new HealthLog({ db, now: Date.now } as any);
  const ended: string[] = [];
  health.failed(hats.id, "server", "No hats");
  await Promise.all([
    health.save().then(() => ended.push("writing")),
    health.save().then(() => ended.push("with nothing left to write")),
  ]);
  expect(ended).toEqual(["writing", "with nothing left to write"]);
});
