import type { WireFacets } from "poshak/shared/contracts/catalog";
import { toTaka } from "poshak/shared/contracts/money";
import type { ListFilters } from "poshak/shared/contracts/product-list";
import type { Label, ListedProduct } from "./listed-product";
import type { LiveCatalog } from "./live-catalog";
import { ProductFilter } from "./product-filter";
import { byWearingOrder } from "./wearing-order";

/** An imported catalogue can have thousands of colours. The commonest are offered. */
const MAX_VALUES = 60;

/** Counts each product once for a value, however many of its colours have it. */
class Tally<Value> {
  readonly #counts = new Map<Value, { count: number; lastId: number }>();

  add(value: Value, { id }: ListedProduct): void {
    const entry = this.#counts.get(value);
    if (!entry) this.#counts.set(value, { count: 1, lastId: id });
    else if (entry.lastId !== id) {
      entry.count++;
      entry.lastId = id;
    }
  }

  of(value: Value): number {
    return this.#counts.get(value)?.count ?? 0;
  }

  values(): Value[] {
    return [...this.#counts.keys()];
  }
}

export function countFacets(
  catalog: LiveCatalog,
  products: ListedProduct[],
  filters: ListFilters,
): WireFacets {
  const filter = new ProductFilter(filters);
  const categories = new Tally<number>();
  const colours = new Tally<Label>();
  const sizes = new Tally<Label>();
  let min = Number.POSITIVE_INFINITY;
  let max = 0;

  for (const product of products) {
    const { price } = catalog.priceOf(product);
    const inCategory = filter.inCategory(product);
    const inPriceRange = filter.inPriceRange(price);
    const fits = product.colours.some(filter.fits);
    if (fits && inPriceRange) categories.add(product.categoryId, product);
    if (fits && inCategory) {
      min = Math.min(min, price);
      max = Math.max(max, price);
    }
    if (!inCategory || !inPriceRange) continue;
    for (const colour of product.colours) {
      if (filter.hasSize(colour)) colours.add(colour.label, product);
      if (filter.isColour(colour)) for (const size of colour.sizesInStock) sizes.add(size, product);
    }
  }

  return {
    categories: [...catalog.categories.values()]
      .map((category) => ({ ...category, count: categories.of(category.id) }))
      .filter((category) => category.count > 0),
    sizes: commonest(sizes).sort((a, b) => byWearingOrder(a.name, b.name)),
    colours: commonest(colours).sort((a, b) => a.name.localeCompare(b.name, "en")),
    price: min <= max ? { min: toTaka(min), max: toTaka(max) } : null,
  };
}

function commonest(tally: Tally<Label>): WireFacets["sizes"] {
  return tally
    .values()
    .map((label) => ({ name: label.name, count: tally.of(label) }))
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_VALUES);
}
