import { type Poisha, toPoisha } from "poshak/shared/contracts/money";
import { nameKey } from "poshak/shared/contracts/product-draft";
import type { ListFilters } from "poshak/shared/contracts/product-list";
import type { ListedColour, ListedProduct } from "./listed-product";

/** One test for each kind of filter. A kind that was not asked for passes everything. */
export class ProductFilter {
  readonly #categories: Set<number>;
  readonly #colours: Set<string>;
  readonly #sizes: Set<string>;
  readonly #min: Poisha;
  readonly #max: Poisha;

  constructor({ category = [], colour = [], size = [], minPrice, maxPrice }: ListFilters) {
    this.#categories = new Set(category);
    this.#colours = new Set(colour.map(nameKey));
    this.#sizes = new Set(size.map(nameKey));
    this.#min = toPoisha(minPrice ?? 0);
    this.#max = toPoisha(maxPrice ?? Number.POSITIVE_INFINITY);
  }

  get asksForVariant(): boolean {
    return this.#colours.size + this.#sizes.size > 0;
  }

  inCategory(product: ListedProduct): boolean {
    return this.#categories.size === 0 || this.#categories.has(product.categoryId);
  }

  inPriceRange(price: Poisha): boolean {
    return price >= this.#min && price <= this.#max;
  }

  isColour({ label }: ListedColour): boolean {
    return this.#colours.size === 0 || this.#colours.has(label.key);
  }

  hasSize({ sizesInStock }: ListedColour): boolean {
    return this.#sizes.size === 0 || sizesInStock.some((size) => this.#sizes.has(size.key));
  }

  readonly fits = (colour: ListedColour): boolean => this.isColour(colour) && this.hasSize(colour);

  passes(product: ListedProduct, price: Poisha): boolean {
    return this.inCategory(product) && this.inPriceRange(price) && product.colours.some(this.fits);
  }
}
