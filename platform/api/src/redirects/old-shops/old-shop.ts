import { LRUCache } from "lru-cache";
import { productPath } from "poshak/shared/contracts/product-path";
import type { LiveCatalog } from "../../catalog/browsing/live-catalog";
import type { Database } from "../../kernel/tables";
import { Places } from "../places";
import { findCategory, findCollection } from "./find-group";
import { findByHandle, findBySlug } from "./find-product";
import type { OldAddress } from "./read-old-address";

const MOST_ANSWERS = 2000;

export interface Successor {
  /** None if the address is unknown, or its product is not on sale. */
  path: string | undefined;
  /** Whether the address was that of an imported product. */
  isProduct: boolean;
}

/** Finds today's page for an old shop's address. It keeps its answers until the catalogue changes. */
export class OldShop {
  readonly #answers = new LRUCache<string, Successor>({ max: MOST_ANSWERS });
  #places: Places | undefined;
  #revision = -1;

  constructor(
    private readonly db: Database,
    private readonly catalog: LiveCatalog,
  ) {}

  async successorOf(old: OldAddress): Promise<Successor> {
    await this.catalog.refresh();
    const { revision } = this.catalog;
    if (revision !== this.#revision) {
      this.#answers.clear();
      [this.#revision, this.#places] = [revision, undefined];
    }
    const key = JSON.stringify(old);
    const successor = this.#answers.get(key) ?? (await this.#find(old));
    if (revision === this.#revision) this.#answers.set(key, successor);
    return successor;
  }

  async #find(old: OldAddress): Promise<Successor> {
    if (old.kind !== "handle" && old.kind !== "slug") {
      return { path: await this.#findList(old), isProduct: false };
    }
    const id = await (old.kind === "handle" ? findByHandle : findBySlug)(this.db, old.name);
    const product = id === undefined ? undefined : this.catalog.products.get(id);
    return { path: product && productPath(product.name, product.sku), isProduct: id !== undefined };
  }

  async #findList(old: OldAddress): Promise<string | undefined> {
    if (old.kind === "page") return old.path;
    const revision = this.#revision;
    const places = this.#places ?? (await Places.read(this.db, this.catalog));
    if (revision === this.#revision) this.#places = places;
    if (old.kind === "collection") return findCollection(this.db, places, old.name);
    return old.kind === "category" ? findCategory(this.db, places, old.levels) : places.goods;
  }
}
