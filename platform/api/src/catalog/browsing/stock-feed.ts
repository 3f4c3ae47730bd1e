import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";

/** Longer than any transaction stays open. An id still missing after this was rolled back. */
const GAP_LIFE_MS = 60_000;
/** How far back a new feed looks for transactions that are still open. */
const START_OVERLAP = 1_000;

/**
 * Follows the stock ledger. On PostgreSQL a row can commit after one with a higher id, so ids that
 * were skipped are asked for again for a while.
 */
export class StockFeed {
  #lastId: number | undefined;
  /** When each missing id was first missed. */
  readonly #gaps = new Map<number, number>();

  constructor(private readonly db: Database) {}

  /** The products whose stock moved since the last call, given the ledger's highest id. */
  async movedProducts(highestId: number, now: number): Promise<number[]> {
    const lastId = this.#lastId ?? Math.max(highestId - START_OVERLAP, 0);
    if (highestId <= lastId && this.#gaps.size === 0) {
      this.#lastId = lastId;
      return [];
    }
    const movements = this.db
      .selectFrom("stockMovements as moved")
      .innerJoin("sizes", "sizes.id", "moved.sizeId")
      .select(["moved.id", "sizes.productId"]);
    const late = await inChunks([...this.#gaps.keys()], (ids) =>
      movements.where("moved.id", "in", ids).execute(),
    );
    const fresh = await movements
      .where("moved.id", ">", lastId)
      .where("moved.id", "<=", highestId)
      .execute();

    const found = [...late, ...fresh];
    const foundIds = new Set(found.map((movement) => movement.id));
    for (const [id, missedAt] of this.#gaps) {
      if (foundIds.has(id) || now - missedAt > GAP_LIFE_MS) this.#gaps.delete(id);
    }
    for (let id = lastId + 1; id <= highestId; id++) if (!foundIds.has(id)) this.#gaps.set(id, now);
    this.#lastId = Math.max(highestId, lastId);
    return found.map((movement) => movement.productId);
  }
}
