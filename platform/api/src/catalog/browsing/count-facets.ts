import type { WireFacets } from "poshak/internal/contracts/catalog-extras";
import { toTaka } from "poshak/shared/contracts/money";
import type { ListFilters } from "poshak/shared/contracts/product-list";
import type { Selection } from "./list-products";
import { type Label, type Lead, type ListedProduct, leadOf } from "./listed-product";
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

/** A count is the length of the list that choosing its value would give, at that list's prices. */
export function countFacets(
  catalog: LiveCatalog,
  { products, searched }: Selection,
  filters: ListFilters,
): WireFacets {
  const filter = new ProductFilter(filters, searched);
  const categories = new Tally<number>();
  const colours = new Tally<Label>();
  const sizes = new Tally<Label>();
  let min = Number.POSITIVE_INFINITY;
  let max = 0;

  const isAffordable = (product: ListedProduct, lead: Lead | undefined): boolean =>
    lead !== undefined && filter.inPriceRange(catalog.priceOf(product, lead.offer).price);
  const leadInSize = (product: ListedProduct, size: Label): Lead | undefined =>
    leadOf(filter.coloursOf(product), ({ label }) => label === size);

  for (const product of products) {
    const lead = filter.leadOf(product);
    const price = lead && catalog.priceOf(product, lead.offer).price;
    if (price !== undefined && filter.inPriceRange(price)) {
      categories.add(product.categoryId, product);
    }
    if (!filter.inCategory(product)) continue;
    if (price !== undefined) {
      min = Math.min(min, price);
      max = Math.max(max, price);
    }
    if (filter.asksForPrice && product.hasOnePrice && !isAffordable(product, product.lead))
      continue;
    // Looking for the best offer of every colour and size is slow, and seldom changes a count.
    const anyOfferWillDo = !filter.asksForPrice || product.hasOnePrice;
    const isSize = filter.sizeTest(product);
    for (const colour of product.colours) {
      const isListed = anyOfferWillDo
        ? colour.offers.some(isSize)
        : isAffordable(product, leadOf([colour], isSize));
      if (isListed) colours.add(colour.label, product);
      if (!filter.isColour(colour)) continue;
      for (const { label, stock } of colour.offers) {
        if (stock > 0 && (anyOfferWillDo || isAffordable(product, leadInSize(product, label)))) {
          sizes.add(label, product);
        }
      }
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
