import { nameKey } from "@poshak/admin-contracts/product-draft";
import { type Breakdown, MOST_ROWS, type RowName } from "@poshak/admin-contracts/reports";
import { formatNumber } from "poshak/shared/text/number";
import { carrierNamed } from "../../couriers/payouts/carrier";
import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { listCities } from "../../places/cities";
import type { Adder, Counts } from "./adder";
import type { Part } from "./slice-orders";

/** Gathers a breakdown's rows. Whatever of the whole they do not hold makes one more. */
export class BreakdownRows<Tally extends Counts> {
  readonly #tallies = new Map<string | number, Tally>();

  constructor(
    readonly by: Breakdown,
    readonly adder: Adder<Tally>,
  ) {}

  add(part: Part<Tally>): void {
    if (part.key === null) return;
    const tally = this.#tallies.get(part.key);
    if (tally) this.adder.add(tally, part);
    else this.#tallies.set(part.key, this.adder.sum([part]));
  }

  /** Spellings of one name become one row. The highest `rank` comes first. */
  async finish(
    db: Database,
    whole: Tally,
    rank: (tally: Tally) => number,
  ): Promise<(Tally & RowName)[]> {
    const names = await this.#namesById(db);
    const merged = new Map<string, Tally & RowName>();
    for (const [stored, tally] of this.#tallies) {
      if (this.adder.isEmpty(tally)) continue;
      const text = this.by === "courier" ? carrierNamed(String(stored)).name : String(stored);
      const key = nameKey(text);
      const row = merged.get(key);
      if (row) this.adder.add(row, tally);
      else merged.set(key, { kind: "named", key, name: names.get(stored) ?? text, ...tally });
    }
    const rows = [...merged.values()]
      .map((row) => ({ row, rank: rank(row) }))
      .sort((one, other) => other.rank - one.rank || (one.row.key < other.row.key ? -1 : 1))
      .map(({ row }) => row);

    const rest = this.adder.add({ ...whole }, this.adder.sum(rows), -1);
    if (this.adder.isEmpty(rest)) return rows;
    return [...rows, { kind: "unattributed", key: "", name: `Not tied to a ${this.by}`, ...rest }];
  }

  /** A product goes by today's name. One that an order names is never deleted. */
  async #namesById(db: Database): Promise<Map<string | number, string>> {
    let named: { id: number; name: string }[] = [];
    if (this.by === "district") named = await listCities(db);
    if (this.by === "product") {
      named = await inChunks([...this.#tallies.keys()].map(Number), (ids) =>
        db.selectFrom("products").select(["id", "name"]).where("id", "in", ids).execute(),
      );
    }
    return new Map(named.map(({ id, name }) => [id, name]));
  }
}

/** The first rows, and one that sums the others, so that a table on a screen still adds up. */
export function shorten<Figures>(
  rows: (Figures & RowName)[],
  sum: (rows: Figures[]) => Figures,
): (Figures & RowName)[] {
  const named = rows.filter(({ kind }) => kind === "named");
  const others = named.slice(MOST_ROWS);
  if (others.length < 2) return rows;
  const name = `${formatNumber(others.length, "en")} others`;
  const rest = { kind: "others", key: "", name, ...sum(others) } as const;
  return [...named.slice(0, MOST_ROWS), rest, ...rows.slice(named.length)];
}
