import { setImmediate as nextTurn } from "node:timers/promises";
import type { CompiledQuery } from "kysely";
import type { ShopData } from "../core/context";
import { chunks } from "../core/in-chunks";
import { productChangesSince } from "../products/product-changes";
import { loadStoredProducts } from "../products/stored-products";
import { type CurrentPrice, currentPrice } from "../sales/current-price";
import type { RunningSales } from "../sales/running-sales";
import { type ListedCategory, loadCategories, loadSalesPeriod } from "./groupings";
import { type Label, type ListedProduct, toListedProduct } from "./listed-product";
import { sharedRuns } from "./shared-runs";
import { StockFeed } from "./stock-feed";

const PRODUCTS_PER_TURN = 200;

/**
 * This process's copy of what shoppers can browse. The database stays the truth: after `refresh`
 * the copy holds every change that any process committed before the call.
 */
export class LiveCatalog {
  readonly products = new Map<number, ListedProduct>();
  categories = new Map<number, ListedCategory>();
  sales: RunningSales = { byProduct: new Map(), byCategory: new Map() };
  /** The catalogue revision that the copy has reached. Stock and the clock do not move it. */
  revision = -1;
  /** Rises whenever any answer might have changed. */
  version = 0;

  readonly refresh: () => Promise<void> = sharedRuns(() => this.#catchUp());

  readonly #labels = new Map<string, Label>();
  readonly #stale = new Set<number>();
  readonly #stockFeed: StockFeed;
  readonly #heads: CompiledQuery<{ revision: number; movement: number | null }>;
  #salesPeriod = { from: 0, until: 0 };

  constructor(private readonly shop: Pick<ShopData, "db" | "now">) {
    this.#stockFeed = new StockFeed(shop.db);
    const lastMovement = shop.db
      .selectFrom("stockMovements")
      .select((eb) => eb.fn.max("id").as("id"));
    this.#heads = shop.db
      .selectFrom("catalogRevision")
      .select(["revision", lastMovement.as("movement")])
      .compile();
  }

  priceOf(product: ListedProduct): CurrentPrice {
    return currentPrice(this.sales, product, product);
  }

  /** A failure part of the way through loses nothing: the next run does what is left. */
  async #catchUp(): Promise<void> {
    const { db } = this.shop;
    const now = this.shop.now();
    const [heads] = (await db.executeQuery(this.#heads)).rows;
    const revision = heads?.revision ?? 0;
    const isRevised = revision !== this.revision;
    const isNewPeriod = now < this.#salesPeriod.from || now >= this.#salesPeriod.until;

    for (const id of await this.#stockFeed.movedProducts(heads?.movement ?? 0, now)) {
      this.#stale.add(id);
    }
    if (!isRevised && !isNewPeriod && this.#stale.size === 0) return;

    this.version++;
    if (isRevised) {
      this.categories = await loadCategories(db);
      for (const id of (await productChangesSince(db, this.revision)).productIds) {
        this.#stale.add(id);
      }
    }
    if (isRevised || isNewPeriod) {
      const { sales, ...period } = await loadSalesPeriod(db, now);
      this.sales = sales;
      this.#salesPeriod = period;
    }
    await this.#reloadStale();
    this.revision = revision;
  }

  async #reloadStale(): Promise<void> {
    for (const ids of chunks([...this.#stale], PRODUCTS_PER_TURN)) {
      const stored = await loadStoredProducts(this.shop.db, ids);
      for (const id of ids) {
        const product = stored.get(id);
        const listed = product && toListedProduct(product, this.#labels);
        if (listed) this.products.set(id, listed);
        else this.products.delete(id);
        this.#stale.delete(id);
      }
      // SQLite answers at once, so without this a large import would hold up every order.
      if (this.#stale.size > 0) await nextTurn();
    }
  }
}
