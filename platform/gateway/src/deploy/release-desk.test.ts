import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

const saying = (text, paths = ["/hats"]) => remote("hats", { paths, page: `return "${text}"` });

async function seen({ gateway }) {
  const [hats] = await gateway.desk.read();
  return { ...hats, request: { part: "hats", state: hats.state, actor: "owner@shop.example" } };
}

test("one rollback sent to two instances goes back one release, with no deploy token", async () => {
  const bundled = [shell(), saying("first")];
  const shop = await startGateway(bundled);
  const second = saying("second");
  await shop.deploy(second);
  await shop.deploy(saying("third", ["/hats", "/caps"]));
  const other = await startGateway(bundled, { location: shop.location, deployToken: undefined });

  const { request, rollback } = await seen(other);
  expect(rollback).toEqual({
    action: "rollback",
    release: second.id.release,
    lostRoutes: ["/caps"],
  });
  const tries = await Promise.allSettled(
    [shop, other].map(({ gateway }) => gateway.desk.rollBack(request)),
  );
  const outcomes = tries.map((one) => (one.status === "fulfilled" ? "made" : one.reason.code));
  expect(outcomes.sort()).toEqual(["changed-meanwhile", "made"]);
  expect((await seen(other)).history[0]).toMatchObject({ ...second.id, actor: request.actor });
  expect(await other.read("/hats")).toBe("second");
});

test("a stale screen neither promotes another canary nor rolls back past an ended one", async () => {
  const shop = await startGateway([shell(), saying("first")]);
  const { desk } = shop.gateway;
  expect((await seen(shop)).rollback).toBeNull();
  await shop.deploy(saying("second"));
  await shop.ship("deploys", [saying("third")], { canaryPercent: 10 });
  const { request: stale } = await seen(shop);
  await shop.rollBack("hats");
  await expect(desk.rollBack(stale)).rejects.toMatchObject({ code: "changed-meanwhile" });
  const fourth = saying("fourth");
  await shop.ship("deploys", [fourth], { canaryPercent: 10 });
  await expect(desk.promote(stale)).rejects.toMatchObject({ code: "changed-meanwhile" });

  const { request } = await seen(shop);
  await shop.ship("deploys", [fourth], { canaryPercent: 50 });
  await shop.deploy(remote("socks"));
  await desk.promote(request);
  expect(await shop.read("/hats")).toBe("fourth");
});

test("a withdrawn remote keeps its history, and one that never went live is not listed", async () => {
  const shop = await startGateway([shell()]);
  await shop.ship("previews", [remote("caps")]);
  await shop.deploy(remote("hats"));
  await shop.rollBack("hats");
  expect(await shop.gateway.desk.read()).toMatchObject([
    { name: "hats", live: null, rollback: null, history: [{ action: "withdraw" }, {}] },
    { name: "shell" },
  ]);
});
