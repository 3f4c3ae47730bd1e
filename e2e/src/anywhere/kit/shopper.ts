import { expect, type Locator, type Page } from "@playwright/test";
import type { Page as List, ProductTile } from "poshak/shared/api/catalog-model";
import type { City } from "poshak/shared/api/cities";
import { type Poisha, toTaka } from "poshak/shared/contracts/money";
import { formatMoneyExact } from "poshak/shared/text/money";
import { formatNumber } from "poshak/shared/text/number";
import { untilLive, visit } from "../../checks";
import { BUYER, CartCheckoutPage } from "../../pages/cart-checkout";
import { CatalogPage } from "../../pages/catalog";
import { ContentPage } from "../../pages/content";
import { FramePage } from "../../pages/frame";
import { OrdersPage } from "../../pages/orders";
import type { Item } from "./wares";

/** For what a live page does with no call, so that a dead button fails a run quickly. */
export const AT_ONCE = { timeout: 5000 };

/** An amount as the cart and the checkout write it. */
export const exactly = (amount: Poisha): string => formatMoneyExact(amount, "en");

/** One tab of a shopper's browser. It finds products by address, since names may repeat. */
export class Shopper {
  readonly frame: FramePage;
  readonly catalog: CatalogPage;
  readonly checkout: CartCheckoutPage;
  readonly orders: OrdersPage;
  readonly content: ContentPage;
  readonly main: Locator;

  constructor(readonly page: Page) {
    this.frame = new FramePage(page);
    this.catalog = new CatalogPage(page);
    this.checkout = new CartCheckoutPage(page);
    this.orders = new OrdersPage(page);
    this.content = new ContentPage(page);
    this.main = page.getByRole("main");
  }

  async inNewTab(): Promise<Shopper> {
    return new Shopper(await this.page.context().newPage());
  }

  visit(path: string): Promise<void> {
    return visit(this.page, path);
  }

  linkTo({ path }: { path: string }): Locator {
    return this.page.locator(`a[href="${path}"], a[href^="${path}?"]`);
  }

  /** A product in stock, in a listing or among a search's results. */
  tileOf(product: { path: string }): Locator {
    return this.catalog.products.getByRole("article").filter({ has: this.linkTo(product) });
  }

  async openTile(product: { path: string; name: string }): Promise<void> {
    await this.tileOf(product).getByRole("link").click();
    await expect(this.catalog.title).toHaveText(product.name);
    await untilLive(this.page);
  }

  /** Fails unless the list begins with these products, and ends there if they are all there is. */
  async expectListed({ items, total }: List<ProductTile>): Promise<void> {
    const compared = total > items.length ? items.length : undefined;
    const shown = async (): Promise<string[]> =>
      (await this.catalog.names.allTextContents()).slice(0, compared);
    await expect.poll(shown).toEqual(items.map(({ name }) => name));
  }

  /** The same, and the list must also give their number. */
  async expectCounted(list: List<ProductTile>): Promise<void> {
    const count = new RegExp(`^${formatNumber(list.total, "en")} items?$`);
    await expect(this.catalog.products.getByText(count)).toBeVisible();
    await this.expectListed(list);
  }

  /** For a toast that needs no call. */
  async expectToast(text: string): Promise<void> {
    await expect(this.frame.toast(text)).toBeVisible(AT_ONCE);
  }

  /** The radio button of a colour or a size, on the product page or in the quick view. */
  option(legend: string, { name }: { name: string }): Locator {
    return this.page
      .getByRole("group", { name: new RegExp(`^${legend}`) })
      .locator(`input[type=radio][value=${JSON.stringify(name)}]`);
  }

  async choose(
    { product, colour, size }: Item,
    words: [string, string] = ["Colour", "Size"],
  ): Promise<void> {
    if (product.colours.length > 1) await this.option(words[0], colour).check();
    await this.option(words[1], size).check();
  }

  /** On the item's own page. `count` is what the bag should then hold. */
  async add(item: Item, count = 1): Promise<void> {
    await this.choose(item);
    await this.catalog.addButton.click();
    await this.expectBag(count);
  }

  async expectBag(count: number): Promise<void> {
    const text = count === 0 ? "" : String(count);
    await expect(this.frame.bag, "the bag's count").toHaveText(text, AT_ONCE);
  }

  /** Opens a page with the item in the cart, as if it had been added on an earlier visit. */
  async arriveWith({ product, colour, size }: Item, path: string, quantity = 1): Promise<void> {
    const line = {
      PRODUCT_ID: product.id,
      PRODUCT_NAME: product.name,
      SKU_CODE: product.sku,
      PRICE: toTaka(size.price),
      IMAGE_URL: colour.pictures[0] ?? "",
      VARIANT: colour.id,
      SIZE: size.name,
      sizeQuantity: size.stock,
      QUANTITY: quantity,
    };
    // Storage can be written only from a page of the shop's origin.
    const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
    await this.page.route("**/blank", (route) => route.fulfill(blank), { times: 1 });
    await this.page.goto("/blank");
    await this.page.evaluate((cart) => localStorage.setItem("cart", cart), JSON.stringify([line]));
    await this.visit(path);
  }

  fillIn(city: City): Promise<void> {
    return this.checkout.fillIn({ ...BUYER, city: city.name });
  }

  /** On the checkout page. Resolves to the tracking id. */
  async order(city: City): Promise<string> {
    await this.fillIn(city);
    await this.checkout.placeButton.click();
    return this.orders.confirmedId();
  }
}
