import { expect, type Locator, type Page } from "@playwright/test";
import { untilLive } from "../checks";

/** Listings, search, quick view and the product page, in English. */
export class CatalogPage {
  readonly title: Locator;
  /** The list of a listing or a search. */
  readonly products: Locator;
  readonly names: Locator;
  readonly quickView: Locator;
  readonly searchField: Locator;
  readonly newArrival: Locator;
  readonly related: Locator;
  /** The product page's own button, which comes before those of its related products. */
  readonly addButton: Locator;

  constructor(readonly page: Page) {
    this.title = page.getByRole("heading", { level: 1 });
    this.products = page.getByRole("region", { name: "Products", exact: true });
    this.names = this.products.getByRole("article").getByRole("heading");
    this.quickView = page.getByRole("dialog", { name: "Quick view" });
    this.searchField = page.getByRole("combobox", { name: "Search products" });
    this.newArrival = page.getByRole("region", { name: "New Arrival" });
    this.related = page.getByRole("region", { name: "Related Products" });
    this.addButton = page.getByRole("main").getByRole("button", { name: "Add to Cart" }).first();
  }

  tile(name: string): Locator {
    const heading = this.page.getByRole("heading", { name, exact: true });
    return this.page.getByRole("article").filter({ has: heading });
  }

  /** Follows a tile to its product's page. */
  async open(name: string): Promise<void> {
    await this.tile(name).getByRole("link").click();
    await expect(this.title).toHaveText(name);
    await untilLive(this.page);
  }

  async press(name: string, button: "Quick view" | "Add to Cart" | "Wishlist"): Promise<void> {
    await this.tile(name).getByRole("button", { name: button }).click();
  }

  /** A colour or a size, on the product page or in the quick view. */
  option(name: string): Locator {
    return this.page.getByRole("radio", { name, exact: true });
  }

  /** On the product page. */
  async addToCart({ colour, size }: { colour?: string; size: string }): Promise<void> {
    if (colour) await this.option(colour).check();
    await this.option(size).check();
    await this.addButton.click();
  }

  category(name: string): Locator {
    return this.products.getByRole("button", { name, exact: true });
  }

  async openFilters(): Promise<void> {
    await this.products.getByText("Filter", { exact: true }).click();
  }

  /** A size or a colour among the filters, with its count: "M (12)". */
  filter(nameAndCount: string): Locator {
    return this.products.getByRole("checkbox", { name: nameAndCount, exact: true });
  }

  async search(text: string): Promise<void> {
    await this.searchField.fill(text);
    await this.searchField.press("Enter");
  }

  /** Keeps a product call waiting, as a slow network does. Resolves to a function that ends it. */
  async holdCalls(name: string): Promise<() => void> {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await this.page.route(`**/${name}?*`, (route) => released.then(() => route.continue()));
    return release;
  }

  /** The names of the carousel's slides that are wholly in view, from left to right. */
  slidesInView(): Promise<string[]> {
    return this.newArrival.locator(".swiper").evaluate((viewport) => {
      const frame = viewport.getBoundingClientRect();
      return [...viewport.querySelectorAll("h3")]
        .map((name) => ({ text: name.textContent, box: name.getBoundingClientRect() }))
        .filter(({ box }) => box.left > frame.left - 1 && box.right < frame.right + 1)
        .sort((a, b) => a.box.left - b.box.left)
        .map(({ text }) => text);
    });
  }
}
