import { expect, onTestFinished, test, vi } from "vitest";
import { remote, shell } from "../../../gateway/test/builds";
import { startGateway, TOKEN } from "../../../gateway/test/start-gateway";
import { routesOf } from "./routes-of";

test("a candidate's routes are read from the shop, with those that it has moved", async () => {
  const shop = await startGateway([shell()]);
  vi.stubEnv("SHOP_URL", shop.url);
  vi.stubEnv("DEPLOY_TOKEN", TOKEN);
  onTestFinished(() => void vi.unstubAllEnvs());
  const links = { required: [], optional: [], purchase: [], redirects: { "/cart": "/bags" } };
  const builds = [remote("bags", { links }), remote("hats")];
  await shop.ship("previews", builds);
  expect(await Promise.all(builds.map(({ id }) => routesOf(id)))).toEqual([
    ["/bags", "/cart"],
    ["/hats"],
  ]);
});
