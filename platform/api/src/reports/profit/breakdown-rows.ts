import { nameKey } from "@poshak/admin-contracts/product-draft";
import { figuresOf } from "@poshak/admin-contracts/report-figures";
import {
  type Breakdown,
  dividesOrders,
  MOST_ROWS,
  type ReportRow,
  type Tally,
} from "@poshak/admin-contracts/reports";
import { formatNumber } from "poshak/shared/text/number";
import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { listCities } from "../../places/cities";
import { courierName } from "../courier-names";
import type { Part } from "./slice-orders";
import { addTo, emptyTally, isEmpty, sumOf } from "./tally";

const UNATTRIBUTED: Record<Breakdown, string> = {
  product: "Not tied to a product",
  size: "Not tied to a size",
  district: "Not tied to a district",
  courier: "Not tied to a courier",
  campaign: "Not tied to a campaign",
};

/** Gathers a breakdown's rows. Whatever of the whole they do not hold makes one more. */
export class BreakdownRows {
  readonly #tallies = new Map<string | number, Tally>();

  constructor(readonly by: Breakdown) {}

  add(part: Part): void {
    if (part.key === null) return;
    const tally = this.#tallies.get(part.key) ?? emptyTally();
    this.#tallies.set(part.key, addTo(tally, part));
  }

  /** The greatest sales come first. Spellings of one name become one row. */
  async finish(db: Database, whole: Tally): Promise<ReportRow[]> {
    const names = await this.#namesById(db);
    const merged = new Map<string, { name: string; tally: Tally }>();
    for (const [stored, tally] of this.#tallies) {
      const text = this.by === "courier" ? courierName(String(stored)) : String(stored);
      const key = nameKey(text);
      const row = merged.get(key);
      if (row) addTo(row.tally, tally);
      else merged.set(key, { name: names.get(stored) ?? text, tally });
    }
    const rows = [...merged]
      .map(
        ([key, { name, tally }]): ReportRow => ({ kind: "named", key, name, ...figuresOf(tally) }),
      )
      .sort((one, other) => other.sales - one.sales || (one.key < other.key ? -1 : 1));

    const rest = addTo({ ...whole }, sumOf(rows), -1);
    // A parcel counts for each product in it, so these leave no remainder.
    if (dividesOrders(this.by)) Object.assign(rest, { parcelsDelivered: 0, parcelsRefused: 0 });
    if (isEmpty(rest)) return rows;
    const name = UNATTRIBUTED[this.by];
    return [...rows, { kind: "unattributed", key: "", name, ...figuresOf(rest) }];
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

/** The first rows, and one that sums the others, so that the table still adds up. */
export function shorten(rows: ReportRow[], most: number = MOST_ROWS): ReportRow[] {
  const named = rows.filter(({ kind }) => kind === "named");
  const others = named.slice(most);
  if (others.length < 2) return rows;
  const name = `${formatNumber(others.length, "en")} others`;
  const sum: ReportRow = { kind: "others", key: "", name, ...figuresOf(sumOf(others)) };
  return [...named.slice(0, most), sum, ...rows.slice(named.length)];
}
