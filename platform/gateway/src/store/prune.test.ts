import { expect, test } from "vitest";
import { archiveOf, remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

const DAY_MS = 86_400_000;
const hats = (release: string) => remote("hats", { release });

test("pruning keeps live, previous, canary and recent releases, and removes the rest", async () => {
  const bundled = [shell(), hats("previous")];
  const shop = await startGateway(bundled);
  const { clock, location } = shop;
  await shop.call("POST", "uploads", archiveOf(hats("unused")));
  await shop.files.put(`releases/${clock.now}-killed/files.bin`, Buffer.from("half an upload"));
  await shop.deploy(hats("live"));
  await shop.deploy(hats("just-left"));
  await shop.ship("deploys", [remote("bags", { release: "canary" })], { canaryPercent: 5 });

  clock.now += 20 * DAY_MS;
  await shop.call("POST", "uploads", archiveOf(hats("recent")));
  await shop.rollBack("hats");
  await shop.stop();

  const restarted = await startGateway(bundled, { location });
  const status = async (path: string) =>
    (await restarted.get(`/releases/${path}/remoteEntry.js`)).status;
  const kept = ["hats/live", "hats/previous", "hats/just-left", "hats/recent", "bags/canary"];
  for (const path of kept) expect([path, await status(path)]).toEqual([path, 200]);
  expect(await status("hats/unused")).toBe(404);
  expect(await restarted.files.list("releases")).toHaveLength(kept.length + 1);
});
