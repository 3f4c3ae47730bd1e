import { createHmac } from "node:crypto";
import { LRUCache } from "lru-cache";
import { VISITORS_KEPT } from "../deploy/contract";
import { printable } from "../health/printable";
import type { GatewayContext } from "../options";
import { keyOf, type ReleaseId } from "../release";
import { lockReleaseTable } from "../table/lock";
import type { GatewayTables } from "../tables";

const RELEASES_IN_MEMORY = 100;

export type Witness = Omit<GatewayTables["releaseWitnesses"], "part" | "release" | "visitor">;
export type Fact = Exclude<keyof Witness, "message" | "lastAt">;

const USES: Fact[] = ["ranAt", "threwAt", "failedAt", "loadedAt"];

const NOTHING_SEEN = {
  servedAt: null,
  ranAt: null,
  threwAt: null,
  failedAt: null,
  crashedAt: null,
  loadedAt: null,
  reportedAt: null,
  message: null,
} satisfies Omit<Witness, "lastAt">;
const OPTIONAL_COLUMNS = Object.keys(NOTHING_SEEN) as (keyof typeof NOTHING_SEEN)[];

/**
 * What each visitor saw of each release. A visitor is one row however much they do, and the rows
 * of all instances meet in the database.
 */
export class Witnesses {
  /** By release and network. They wait here until their release is judged or compared with. */
  readonly #unsaved = new LRUCache<string, LRUCache<string, Witness>>({ max: RELEASES_IN_MEMORY });

  constructor(
    private readonly context: GatewayContext,
    private readonly secret: string,
  ) {}

  note(releaseKey: string, network: string, fact: Fact, message?: string): void {
    let ofRelease = this.#unsaved.get(releaseKey);
    if (!ofRelease) {
      ofRelease = new LRUCache({ max: VISITORS_KEPT });
      this.#unsaved.set(releaseKey, ofRelease);
    }
    const witness: Witness = ofRelease.get(network) ?? { ...NOTHING_SEEN, lastAt: 0 };
    witness.lastAt = this.context.now();
    witness[fact] = witness.lastAt;
    if (message !== undefined) witness.message = printable(message);
    ofRelease.set(network, witness);
  }

  /** Those that cannot be saved are dropped. */
  async save(ids: ReleaseId[]): Promise<void> {
    const batches = ids.flatMap((id) => {
      const rows = this.#take(id);
      return rows.length > 0 ? { id, rows } : [];
    });
    if (batches.length === 0) return;
    await this.context.db.transaction().execute(async (trx) => {
      await lockReleaseTable(trx);
      for (const { id, rows } of batches) {
        await trx
          .insertInto("releaseWitnesses")
          .values(rows)
          .onConflict((conflict) =>
            conflict.columns(["part", "release", "visitor"]).doUpdateSet((eb) => ({
              lastAt: eb.ref("excluded.lastAt"),
              ...Object.fromEntries(
                OPTIONAL_COLUMNS.map((name) => [
                  name,
                  eb.fn.coalesce(`excluded.${name}`, `releaseWitnesses.${name}`),
                ]),
              ),
            })),
          )
          .execute();
        const { part, release } = id;
        const latest = trx
          .selectFrom("releaseWitnesses")
          .select("visitor")
          .where((eb) => eb.and({ part, release }))
          .orderBy("lastAt", "desc")
          .limit(VISITORS_KEPT);
        await trx
          .deleteFrom("releaseWitnesses")
          .where((eb) => eb.and({ part, release }))
          .where("visitor", "not in", latest)
          // Otherwise those who pass by would crowd out the few who open a part such as checkout.
          .where(
            "visitor",
            "not in",
            latest.where((eb) => eb.or(USES.map((fact) => eb(fact, "is not", null)))),
          )
          .execute();
      }
    });
  }

  read({ part, release }: ReleaseId): Promise<Witness[]> {
    return this.context.db
      .selectFrom("releaseWitnesses")
      .select([...OPTIONAL_COLUMNS, "lastAt"])
      .where((eb) => eb.and({ part, release }))
      .execute();
  }

  #take({ part, release }: ReleaseId): GatewayTables["releaseWitnesses"][] {
    const key = keyOf({ part, release });
    const waiting = this.#unsaved.peek(key);
    const rows = [...(waiting ?? [])].map(([network, witness]) => {
      const hash = createHmac("sha256", this.secret).update(`${key} ${network}`);
      return { part, release, visitor: hash.digest("base64url").slice(0, 16), ...witness };
    });
    if (rows.length > 0) waiting?.clear();
    return rows;
  }
}
