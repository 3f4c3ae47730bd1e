import { nameKey } from "@poshak/admin-contracts/product-draft";
import { type Poisha, toPoisha } from "poshak/shared/contracts/money";
import type { ListFilters } from "poshak/shared/contracts/product-list";
import {
  type Lead,
  type ListedColour,
  type ListedProduct,
  leadOf,
  type Offer,
} from "./listed-product";

export type OfferTest = (offer: Offer) => boolean;

/** The colours and sizes that a search names. Its colours are preferred while in stock. */
export interface Searched {
  isColour(colour: ListedColour): boolean;
  /** A product's colours that it names, the closest first. */
  colourGroups(product: ListedProduct): ListedColour[][];
  /** None if any size will do. */
  sizeTest(product: ListedProduct): OfferTest | undefined;
}

const anySize: OfferTest = () => true;

/** One test for each kind of filter. A kind that was not asked for passes everything. */
export class ProductFilter {
  readonly #categories: Set<number>;
  readonly #colours: Set<string>;
  readonly #sizes: Set<string>;
  readonly #min: Poisha;
  readonly #max: Poisha;
  readonly #searched: Searched | undefined;

  constructor(filters: ListFilters, searched?: Searched) {
    const { category = [], colour = [], size = [], minPrice, maxPrice } = filters;
    this.#searched = searched;
    this.#categories = new Set(category);
    this.#colours = new Set(colour.map(nameKey));
    this.#sizes = new Set(size.map(nameKey));
    this.#min = toPoisha(minPrice ?? 0);
    this.#max = toPoisha(maxPrice ?? Number.POSITIVE_INFINITY);
  }

  get asksForPrice(): boolean {
    return this.#min > 0 || Number.isFinite(this.#max);
  }

  inCategory(product: ListedProduct): boolean {
    return this.#categories.size === 0 || this.#categories.has(product.categoryId);
  }

  inPriceRange(price: Poisha): boolean {
    return price >= this.#min && price <= this.#max;
  }

  readonly isColour = ({ label }: ListedColour): boolean =>
    this.#colours.size === 0 || this.#colours.has(label.key);

  coloursOf({ colours }: ListedProduct): ListedColour[] {
    return this.#colours.size === 0 ? colours : colours.filter(this.isColour);
  }

  /** A size that is ticked takes the place of one that a search names. */
  sizeTest(product: ListedProduct): OfferTest {
    return (this.#sizes.size > 0 ? this.#isTicked : this.#searched?.sizeTest(product)) ?? anySize;
  }

  /** The best offer in the colours and sizes asked for. None if the product has no such offer. */
  leadOf(product: ListedProduct): Lead | undefined {
    const isSize = this.sizeTest(product);
    for (const colours of this.#searched?.colourGroups(product) ?? []) {
      const preferred = leadOf(colours.filter(this.isColour), isSize);
      if (preferred?.offer.stock) return preferred;
    }
    const asksForVariant = this.#colours.size > 0 || isSize !== anySize;
    return asksForVariant ? leadOf(this.coloursOf(product), isSize) : product.lead;
  }

  askedOf(product: ListedProduct, { colour }: Lead): "colour" | "size" | undefined {
    if (this.sizeTest(product) !== anySize) return "size";
    return this.#colours.size > 0 || this.#searched?.isColour(colour) ? "colour" : undefined;
  }

  readonly #isTicked: OfferTest = ({ label, stock }) => stock > 0 && this.#sizes.has(label.key);
}
