import type { Page } from "@playwright/test";
import { visit } from "poshak/qa/checks";
import { CartCheckoutPage } from "poshak/qa/pages/cart-checkout";
import { FramePage } from "poshak/qa/pages/frame";

/** Storage can be written only from a page of the shop's origin. */
async function openBlankPage(page: Page) {
  const body = '<link rel="icon" href="data:,">';
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body }), {
    times: 1,
  });
  await page.goto("/blank");
}

/** One tab of a browser in the demo shop, whose cart is filled without the catalog's pages. */
export function cartShopper(page: Page) {
  const product = async (sku: string) =>
    (await page.request.get(`/api/Product/GetProductbycodeName?sku=${sku}`)).json();

  /** A cart line with only the core fields, in the product's first colour. */
  async function lineOf(sku: string, size: string, changes: object = {}) {
    const { productId, productName, basePrice, variants } = await product(sku);
    const [{ variantId, imageurl, sizes }] = variants;
    return {
      PRODUCT_ID: productId,
      PRODUCT_NAME: productName,
      PRICE: basePrice,
      IMAGE_URL: imageurl[0],
      VARIANT: variantId,
      SIZE: size,
      sizeQuantity: sizes.find((one: any) => one.size === size).stockQuantity,
      QUANTITY: 1,
      ...changes,
    };
  }

  async function store(entries: Record<string, unknown>) {
    if (page.url() === "about:blank") await openBlankPage(page);
    await page.evaluate((given) => {
      for (const [key, value] of Object.entries(given)) {
        localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
      }
    }, entries);
  }

  return {
    frame: new FramePage(page),
    checkout: new CartCheckoutPage(page),
    lineOf,
    store,
    stock: async (sku: string, size: string): Promise<number> =>
      (await lineOf(sku, size)).sizeQuantity,
    storedCart: () => page.evaluate(() => JSON.parse(localStorage.getItem("cart") ?? "[]")),
    /** Opens a page with one Oxford shirt in the cart, at Tk 1,850. */
    async openWithShirt(path: string) {
      await store({ cart: [await lineOf("SH-201", "M")] });
      await visit(page, path);
    },
  };
}
