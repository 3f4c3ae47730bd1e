import { LRUCache } from "lru-cache";
import type { ShopData } from "../../kernel/context";
import { chunks } from "../../kernel/in-chunks";
import { networkOf } from "../../kernel/network";
import { countedPath } from "./counted-path";

export const MISS_LIMITS = {
  rows: 1000,
  /** Addresses without a row that wait to be written. */
  newcomers: 300,
  networks: 2000,
  /** What one network may count in a minute, of addresses without a row and of those with one. */
  perNetwork: { newcomers: 10, known: 30 },
  minuteMs: 60_000,
} as const;

interface Visitor {
  since: number;
  newcomers: string[];
  known: string[];
}

/**
 * Counts 404s in memory, and writes them in batches. A network counts once a minute for an address,
 * and the least visited rows give way first, so made-up addresses push out only each other.
 */
export class MissCounter {
  readonly #visitors = new LRUCache<string, Visitor>({ max: MISS_LIMITS.networks });
  #waiting = new Map<string, number>();
  #newcomers = 0;
  #known = new Set<string>();

  constructor(private readonly shop: Pick<ShopData, "db" | "now">) {}

  count(url: string, visitorAddress: string): void {
    const path = countedPath(url);
    if (path === undefined) return;
    const visitor = this.#visitor(networkOf(visitorAddress));
    if (visitor.newcomers.includes(path) || visitor.known.includes(path)) return;
    const kind = this.#known.has(path) ? "known" : "newcomers";
    if (visitor[kind].length >= MISS_LIMITS.perNetwork[kind]) return;
    if (kind === "newcomers" && !this.#waiting.has(path)) {
      if (this.#newcomers >= MISS_LIMITS.newcomers) return;
      this.#newcomers++;
    }
    visitor[kind].push(path);
    this.#waiting.set(path, (this.#waiting.get(path) ?? 0) + 1);
  }

  /** If the database fails, this batch is lost. */
  async save(): Promise<void> {
    if (this.#waiting.size === 0) return;
    const { db, now } = this.shop;
    // In one order, so that two instances cannot lock each other's rows.
    const rows = [...this.#waiting]
      .map(([path, visits]) => ({ path, visits, lastAt: now() }))
      .sort((a, b) => (a.path < b.path ? -1 : 1));
    [this.#waiting, this.#newcomers] = [new Map(), 0];
    for (const chunk of chunks(rows)) {
      await db
        .insertInto("missingPages")
        .values(chunk)
        .onConflict((conflict) =>
          conflict.column("path").doUpdateSet((eb) => ({
            visits: eb("missingPages.visits", "+", eb.ref("excluded.visits")),
            lastAt: eb.ref("excluded.lastAt"),
          })),
        )
        .execute();
    }
    const kept = db
      .selectFrom("missingPages")
      .orderBy("visits", "desc")
      .orderBy("lastAt", "desc")
      .orderBy("id")
      .limit(MISS_LIMITS.rows);
    await db.deleteFrom("missingPages").where("id", "not in", kept.select("id")).execute();
    this.#known = new Set((await kept.select("path").execute()).map(({ path }) => path));
  }

  #visitor(network: string): Visitor {
    const now = this.shop.now();
    const known = this.#visitors.get(network);
    if (known && now - known.since < MISS_LIMITS.minuteMs) return known;
    const visitor = { since: now, newcomers: [], known: [] };
    this.#visitors.set(network, visitor);
    return visitor;
  }
}
