import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { visit } from "../src/checks";
import { packageRoot } from "../src/command";
import { CartCheckoutPage } from "../src/pages/cart-checkout";
import { CatalogPage } from "../src/pages/catalog";
import { FramePage } from "../src/pages/frame";
import { OrdersPage } from "../src/pages/orders";
import { commandIn, test } from "./workplace";

for (const source of ["tarball", "git"]) {
  test(`installed from ${source} in an empty folder, with no bundler, the shop sells a shirt`, {
    tag: `@${source}`,
  }, async ({ page, workplace, openShop }) => {
    const folder = await workplace.folder("shop");
    const from = source === "git" ? `git+${pathToFileURL(packageRoot)}` : await workplace.pack();
    await workplace.run(folder, ["npm", "install", "--prefix", ".", from]);
    expect(
      ["@rsbuild", "@rspack", "esbuild"].filter((name) =>
        existsSync(join(folder, "node_modules", name)),
      ),
    ).toEqual([]);
    expect(await workplace.run(folder, ["npx", "poshak", "--version"])).toMatch(
      /^\d+\.\d+\.\d+\n$/,
    );

    const shop = await openShop({ command: commandIn(folder) });
    const checkout = new CartCheckoutPage(page);
    await visit(page, `${shop.url}/classic-oxford-shirt/SH-201`);
    await new CatalogPage(page).addToCart({ size: "M" });
    await new FramePage(page).bag.click();
    await checkout.goToCheckout();
    await checkout.fillIn();
    await checkout.placeButton.click();
    const trackingId = await new OrdersPage(page).confirmedId();
    expect(
      await workplace.run(folder, ["npx", "poshak", "export", "orders"], {
        DATA_DIR: shop.dataDir,
      }),
    ).toContain(trackingId);
  });
}
