import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { test } from "../../src/test";

const PLAYWRIGHT = createRequire(import.meta.url).resolve("@playwright/test/cli");

test.use({ ownShop: {} });

test("journeys aimed at a running shop buy through a preview, and use up no stock", async ({
  shop,
  request,
}) => {
  const listing = async () => (await request.get("/api/Product/GetProductbyMenu?menu=MEN")).json();
  const before = await listing();
  const { PATH, HOME, CHROMIUM_PATH } = process.env;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [PLAYWRIGHT, "test", "--grep", "@mf-cart-checkout", "--output", test.info().outputPath()],
    { env: { PATH, HOME, CHROMIUM_PATH, BASE_URL: shop.url, DEPLOY_TOKEN: shop.deployToken } },
  );
  expect(stdout).toContain("1 passed");
  expect(await listing()).toEqual(before);
});
