import { setImmediate as nextTurn } from "node:timers/promises";
import { ONLY_COLOUR } from "poshak/shared/contracts/product-draft";
import { descriptionText } from "../catalog/description-text";
import type { ListedProduct } from "../catalog/listed-product";
import type { LiveCatalog } from "../catalog/live-catalog";
import { chunks } from "../core/in-chunks";
import type { Database } from "../core/tables";
import type { SearchDocument, TextIndex } from "./text-index";
import { compoundEndings } from "./words";

const PRODUCTS_PER_TURN = 200;
/** What a product is comes first in its description; care labels and size charts follow. */
const MAX_DESCRIPTION_LENGTH = 1_000;

/** Brings a text index in line with the catalogue, touching only the products that changed. */
export class IndexUpdater {
  /** What each product was indexed from. */
  readonly #indexed = new Map<number, { revision: number; category: string }>();

  constructor(
    private readonly db: Database,
    private readonly catalog: LiveCatalog,
    private readonly index: TextIndex,
  ) {}

  async update(): Promise<void> {
    const { products, categories } = this.catalog;
    const categoryTexts = new Map(
      [...categories.values()].map(({ id, menu, name, nameBn }) => [
        id,
        [menu, name, nameBn].join("\n"),
      ]),
    );
    const categoryOf = (product: ListedProduct): string =>
      categoryTexts.get(product.categoryId) ?? "";

    for (const id of this.#indexed.keys()) {
      if (products.has(id)) continue;
      this.index.delete(id);
      this.#indexed.delete(id);
    }
    const changed = [...products.values()].filter((product) => {
      const indexed = this.#indexed.get(product.id);
      return indexed?.revision !== product.revision || indexed.category !== categoryOf(product);
    });
    for (const batch of chunks(changed, PRODUCTS_PER_TURN)) {
      const descriptions = await this.#descriptions(batch);
      for (const product of batch) {
        const category = categoryOf(product);
        this.index.set(
          product.id,
          toDocument(product, category, descriptions.get(product.id) ?? ""),
        );
        this.#indexed.set(product.id, { revision: product.revision, category });
      }
      await nextTurn();
    }
  }

  async #descriptions(products: ListedProduct[]): Promise<Map<number, string>> {
    const ids = products.map((product) => product.id);
    const query = this.db.selectFrom("products").select(["id", "description"]);
    const rows = await query.where("id", "in", ids).execute();
    return new Map(rows.map(({ id, description }) => [id, description]));
  }
}

function toDocument(product: ListedProduct, category: string, description: string): SearchDocument {
  const colours = product.colours.map(({ name }) => name).filter((name) => name !== ONLY_COLOUR);
  const opening = descriptionText(description).slice(0, MAX_DESCRIPTION_LENGTH);
  return {
    name: [product.name, product.nameBn].join("\n"),
    sku: product.sku,
    category,
    colour: colours.join("\n"),
    details: [opening, product.tag, ...compoundEndings(product.name)].join("\n"),
  };
}
