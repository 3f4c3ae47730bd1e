import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

test("every call needs a token that the shop knows", async () => {
  const shop = await startGateway([shell()]);
  for (const token of ["wrong", ""]) {
    for (const path of ["uploads", "previews", "deploys", "promotions", "rollbacks", "tokens"]) {
      expect((await shop.call("POST", path, {}, token)).status, path).toBe(401);
    }
    expect((await shop.call("GET", "status", undefined, token)).status).toBe(401);
  }
});

test("a part's token ships that part only, under its own name, until it is revoked", async () => {
  const shop = await startGateway([shell(), remote("bags")]);
  const wanted = { name: "hats-pipeline", part: "hats" };
  const { token } = (await shop.call("POST", "tokens", wanted)).body;
  expect((await shop.call("POST", "tokens", wanted)).status).toBe(409);

  expect((await shop.ship("deploys", [remote("hats")], {}, token)).status).toBe(200);
  const status = await shop.status();
  expect(status.history[0].actor).toBe("hats-pipeline");
  expect(status.tokens).toEqual([{ ...wanted, createdAt: shop.clock.now }]);

  const releases = [{ part: "bags", release: status.parts[0].live.release }];
  expect((await shop.call("POST", "previews", { releases }, token)).status).toBe(200);
  const unreleased = { part: "bags", release: "next" };
  const refused = [
    await shop.ship("deploys", [remote("bags")], {}, token),
    await shop.call("POST", "deploys", { releases }, token),
    await shop.call("POST", "previews", { releases, values: {} }, token),
    await shop.call("POST", "previews", { releases: [unreleased] }, token),
    await shop.call("POST", "rollbacks", { part: "bags" }, token),
    await shop.call("POST", "promotions", { part: "bags" }, token),
    await shop.call("POST", "tokens", { name: "more", part: "bags" }, token),
    await shop.call("DELETE", "tokens/hats-pipeline", undefined, token),
  ];
  expect(refused.map((reply) => reply.status)).toEqual(refused.map(() => 403));
  expect(refused[0]!.body.detail).toBe("The token hats-pipeline is for hats only, not for bags.");

  await shop.call("DELETE", "tokens/hats-pipeline");
  expect((await shop.ship("deploys", [remote("hats")], {}, token)).status).toBe(401);
});

test("with no token set, deploying is off, for issued tokens too", async () => {
  const bundled = [shell()];
  const on = await startGateway(bundled);
  const { token } = (await on.call("POST", "tokens", { name: "hats", part: "hats" })).body;
  const off = await startGateway(bundled, { location: on.location, deployToken: undefined });
  for (const tried of [token, "", "undefined"]) {
    const { body } = await off.ship("deploys", [remote("hats")], {}, tried);
    expect(body.detail).toContain("Deploying is off");
  }
});
