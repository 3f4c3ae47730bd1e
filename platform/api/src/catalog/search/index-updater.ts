import { ONLY_COLOUR } from "@poshak/admin-contracts/product-draft";
import type { Database } from "../../kernel/tables";
import { descriptionText } from "../browsing/description-text";
import type { ListedProduct } from "../browsing/listed-product";
import type { LiveCatalog } from "../browsing/live-catalog";
import { productSlices } from "../products/product-slices";
import type { SearchDocument, TextIndex } from "./text-index";
import { compoundEndings, words } from "./words";

/** What a product is comes first in its description; care labels and size charts follow. */
const MAX_DESCRIPTION_LENGTH = 1_000;
/** What follows is a remark or a colour, as in `Skinny Jean in Indigo`. */
const END_OF_TITLE = / (?:in|with|for|[-–|]) |[,(]/i;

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
    const changedIds = changed.map(({ id }) => id);
    for await (const ids of productSlices(this.db, changedIds)) {
      const batch = ids.flatMap((id) => products.get(id) ?? []);
      const descriptions = await this.#descriptions(ids);
      for (const product of batch) {
        const category = categoryOf(product);
        this.index.set(
          product.id,
          toDocument(product, category, descriptions.get(product.id) ?? ""),
        );
        this.#indexed.set(product.id, { revision: product.revision, category });
      }
    }
  }

  async #descriptions(ids: number[]): Promise<Map<number, string>> {
    const query = this.db.selectFrom("products").select(["id", "description"]);
    const rows = await query.where("id", "in", ids).execute();
    return new Map(rows.map(({ id, description }) => [id, description]));
  }
}

function toDocument(product: ListedProduct, category: string, description: string): SearchDocument {
  const colours = product.colours.map(({ name }) => name).filter((name) => name !== ONLY_COLOUR);
  const opening = descriptionText(description).slice(0, MAX_DESCRIPTION_LENGTH);
  const [title = "", ...afterTitle] = product.name.split(END_OF_TITLE);
  return {
    name: [product.name, product.nameBn].join("\n"),
    head: [title, product.nameBn ?? ""].map((name) => words(name).at(-1)).join("\n"),
    sku: product.sku,
    category,
    colour: (colours.length > 0 ? colours : afterTitle).join("\n"),
    details: [opening, product.tag, ...compoundEndings(product.name)].join("\n"),
  };
}
