import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { packageRoot } from "../../src/command";
import { deriveRelease, type Edits } from "../../src/derive-release";
import type { LocalShop } from "../../src/local-shop";
import { test } from "../../src/test";
import { CATALOGUES } from "../../test/anywhere/catalogues";
import { PURCHASE, runSuite } from "../../test/anywhere/run-suite";
import { ownerOf } from "../../test/owner";
import { test as outside } from "../outside-api/backend-test";

const SKIPPED_PURCHASE = { [PURCHASE]: expect.stringContaining("The purchase was skipped") };
const MINI_CART = "the mini-cart shows the cart, and leads to the checkout";

test.skip(!process.env.LONG, "Each runs the whole suite once more.");
test.describe.configure({ timeout: 900_000 });

async function stock(shop: LocalShop, catalogue: string) {
  const file = test.info().outputPath("catalogue.csv");
  await writeFile(file, catalogue);
  expect(await shop.poshak(["import", file])).toMatchObject({ code: 0 });
}

async function derive(part: string, edits: Edits) {
  const build = join(packageRoot, part, "dist");
  return (await deriveRelease(build, test.info().outputPath(), edits)).folder;
}

test.describe("on a shop without the demo", () => {
  test.use({ ownShop: { empty: true, settings: { RATE_LIMIT: "on" } } });

  for (const name of ["nothing", "SOLD_OUT"]) {
    test(`with ${name}, journeys say why they are skipped, and the run fails`, async ({ shop }) => {
      if (name in CATALOGUES) await stock(shop, CATALOGUES[name]);
      const { code, skipped, failed } = await runSuite(shop);
      expect({ code, failed }).toEqual({ code: 1, failed: SKIPPED_PURCHASE });
      expect(skipped["the same size is not added twice"]).toBe("The shop has nothing in stock.");
      expect(Object.values(skipped)).not.toContain(undefined);
    });
  }

  const SKIPS = {
    ONE_PRODUCT: "Add to Cart asks for a size first",
    BANGLA_ONLY: "an order needs no address, and says that delivery is to be added",
    KIDS_ONLY: "a sold-out product opens, and cannot be bought",
    SHOPIFY: "a long listing goes on to a second page",
    WOOCOMMERCE: "a sold-out product opens, and cannot be bought",
  };
  for (const [name, skip] of Object.entries(SKIPS)) {
    test(`with ${name}, at least 40 journeys pass and none fails`, async ({ shop, request }) => {
      await stock(shop, CATALOGUES[name]);
      if (name === "BANGLA_ONLY") {
        const checkout = { addressRequired: true, emailRequired: false };
        await (await ownerOf(shop, request)).call("PUT", "/settings", { checkout });
      }
      const { code, passed, skipped, failed } = await runSuite(shop);
      expect({ code, failed }).toEqual({ code: 0, failed: {} });
      expect(passed.length).toBeGreaterThanOrEqual(40);
      expect(skipped[skip]).toEqual(expect.any(String));
    });
  }
});

outside(
  "under API_URL, hidden features are skipped, and nothing is sent",
  async ({ shop, backend }) => {
    const { skipped, failed } = await runSuite(shop);
    expect(failed).toEqual(SKIPPED_PURCHASE);
    expect(skipped["a coupon can be taken off again"]).toContain("only the core calls");
    expect(backend.posted).toEqual({});
  },
);

test.describe("with a broken candidate", () => {
  test.use({ ownShop: {} });

  test("one whose Add to Cart does nothing fails the first journey", async ({ shop }) => {
    const code = (text: string) =>
      text.replace(/onClick:\(\)=>\w+\.add\("detail"\)/, "onClick(){}");
    const candidates = [await derive("mf-catalog", { code })];
    const { failed } = await runSuite(shop, { candidates, args: ["-x", "--workers=1"] });
    expect(failed).toEqual({ [PURCHASE]: expect.stringContaining("the bag's count") });
  });

  test("a feature that it has lost fails, and one that shoppers lack too is skipped", async ({
    shop,
  }) => {
    const without = await derive("mf-cart-checkout", { manifest: () => ({ slots: [] }) });
    const args = ["--grep", MINI_CART];
    const { failed } = await runSuite(shop, { candidates: [without], args });
    expect(Object.keys(failed)).toEqual([MINI_CART]);
    expect(await shop.poshak(["deploy", without])).toMatchObject({ code: 0 });
    expect((await runSuite(shop, { args })).skipped[MINI_CART]).toContain("does not fill");
  });
});
