import type { CompiledQuery } from "kysely";
import type { ShopData } from "../../kernel/context";
import { productChangesSince } from "../products/product-changes";
import { productSlices } from "../products/product-slices";
import { loadStoredProducts } from "../products/stored-products";
import { type CurrentPrice, currentPrice } from "../sales/current-price";
import type { RunningSales } from "../sales/running-sales";
import { AVAILABILITY, CATALOG, STOCK, stockOf } from "./catalog-tags";
import { type ListedCategory, loadCategories, loadSalesPeriod } from "./groupings";
import { type ListedProduct, type Offer, type Pools, toListedProduct } from "./listed-product";
import { sharedRuns } from "./shared-runs";
import { StockFeed } from "./stock-feed";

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

  readonly #pools: Pools = { labels: new Map(), offers: new Map() };
  readonly #stale = new Set<number>();
  /** The only products that are ever deleted, which leaves no row to say that they changed. */
  readonly #demo = new Set<number>();
  readonly #retired = new Set<string>();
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

  priceOf(product: ListedProduct, offer: Offer): CurrentPrice {
    return currentPrice(this.sales, product, offer);
  }

  /** For answers that were given from something that had yet to catch up with the copy. */
  retireAnswers(): void {
    this.version++;
    this.#retired.add(CATALOG);
  }

  /** The tags of all that has changed since the last call. It has one caller, the page cache. */
  async takeRetiredTags(): Promise<string[]> {
    await this.refresh();
    const tags = [...this.#retired];
    this.#retired.clear();
    return tags;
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
      this.#retired.add(STOCK).add(stockOf(id));
    }
    if (!isRevised && !isNewPeriod && this.#stale.size === 0) return;

    this.version++;
    if (isRevised) {
      this.categories = await loadCategories(db);
      for (const id of (await productChangesSince(db, this.revision)).productIds) {
        this.#stale.add(id);
      }
      await this.#noteDeleted();
    }
    if (isRevised || isNewPeriod) {
      this.#retired.add(CATALOG);
      const { sales, ...period } = await loadSalesPeriod(db, now);
      this.sales = sales;
      this.#salesPeriod = period;
    }
    await this.#reloadStale();
    this.revision = revision;
  }

  async #noteDeleted(): Promise<void> {
    if (this.#demo.size === 0) return;
    const demo = this.shop.db.selectFrom("products").select("id").where("isDemo", "=", 1);
    const left = new Set((await demo.execute()).map(({ id }) => id));
    for (const id of this.#demo) if (!left.has(id)) this.#stale.add(id);
  }

  async #reloadStale(): Promise<void> {
    for await (const ids of productSlices(this.shop.db, [...this.#stale])) {
      const stored = await loadStoredProducts(this.shop.db, ids);
      for (const id of ids) {
        const product = stored.get(id);
        const listed = product && toListedProduct(product, this.#pools);
        if (availabilityOf(listed) !== availabilityOf(this.products.get(id))) {
          this.#retired.add(AVAILABILITY);
        }
        if (listed) this.products.set(id, listed);
        else this.products.delete(id);
        if (listed && product.isDemo) this.#demo.add(id);
        else this.#demo.delete(id);
        this.#stale.delete(id);
      }
    }
  }
}

function availabilityOf(product: ListedProduct | undefined): string | undefined {
  return product?.colours.map(({ offers }) => offers.map(({ stock }) => stock)).join();
}
