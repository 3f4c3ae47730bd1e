import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

const host = () => remote("shirts", { offers: { "pages/page": ["product-below", "cart-below"] } });
const filler = (...slots: string[]) => remote("points", { slots });

test("a filler that will not show, or no longer does, is deployed with a warning", async () => {
  const shop = await startGateway([shell(), host()]);
  const warningsOf = async (build) => (await shop.deploy(build)).body.warnings;
  expect(await warningsOf(filler("product-bellow"))).toEqual([
    "No part offers the slot product-bellow, so points's filler will not show. The nearest is product-below. Correct the slot's name, or deploy the part that offers it.",
  ]);
  expect(await warningsOf(remote("blog"))).toEqual([]);
  expect(await warningsOf(filler("product-below"))).toEqual([]);
  expect(await warningsOf(remote("shirts"))).toEqual([
    expect.stringContaining("shirts would no longer offer the slot product-below, so points's"),
  ]);
  expect(await warningsOf(host())).toEqual([]);
  expect(await warningsOf(filler())).toEqual([
    expect.stringContaining("points would no longer fill the slot product-below."),
  ]);
});

test("two canaries may not each leave a vital slot to the other", async () => {
  const banner = { slots: ["banner"] };
  const shop = await startGateway([shell(banner), remote("a", banner), remote("b", banner)]);
  const canary = (name: string) => shop.ship("deploys", [remote(name)], { canaryPercent: 5 });
  expect((await canary("a")).status).toBe(200);
  expect((await canary("b")).text).toContain("b would no longer fill the shell's slot banner");
});
