import { setImmediate as nextTurn } from "node:timers/promises";
import { MAX_PAYOUT_TEXT, type PayoutSource } from "@poshak/admin-contracts/payouts";
import { isPostgres } from "@poshak/storage/database";
import type { Poisha } from "poshak/shared/contracts/money";
import { toLatinDigits } from "poshak/shared/contracts/phone";
import { chunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { findParcel } from "../find-parcel";
import type { Statement } from "../service";
import type { Carrier } from "./carrier";
import { knownFees } from "./known-fees";
import { LINES_PER_TURN } from "./review-lines";
import { changePayout } from "./stored-payouts";
import type { Line, Payout } from "./tables";

const FIGURES = ["collected", "deliveryFee", "cashFee", "net"] as const;

export type StatedLine = Pick<Line, "consignment" | "reference" | "collected"> &
  Pick<Line, "deliveryFee" | "cashFee"> & { net?: Poisha | null };

/** A `Statement` whose lines may give a net, or lack what was collected. */
export type AnyStatement = Omit<Statement, "lines"> & { lines: StatedLine[] };

export interface Loaded {
  id: number;
  reference: string;
  lines: number;
  added: number;
  /** The positions of lines that contradict what was accepted, which stays. */
  contradicting: number[];
}

export const payoutReference = (typed: string): string =>
  toLatinDigits(typed).trim().toUpperCase().slice(0, MAX_PAYOUT_TEXT);

/**
 * Adds a statement to the payout of the same reference, a slice at a time. Loading it again changes
 * nothing, or finishes what was cut short. It never touches the ledger.
 */
export async function loadStatement(
  db: Database,
  carrier: Carrier,
  source: PayoutSource,
  statement: AnyStatement & { banked?: Poisha | undefined },
): Promise<Loaded> {
  const { id, reference } = await db
    .transaction()
    .execute((trx) => holdPayout(trx, carrier, source, statement, { isLoading: 1 }));
  const merger = new Merger(id, "replaces");
  for (const slice of chunks(statement.lines, LINES_PER_TURN)) {
    const found: FoundLine[] = [];
    for (const line of slice) {
      const parcel = await findParcel(db, carrier.id, line);
      found.push({ ...line, parcelId: parcel?.id ?? null });
    }
    await db.transaction().execute(async (trx) => {
      await holdPayout(trx, carrier, source, statement, { isLoading: 1 });
      await merger.merge(trx, found);
    });
    await nextTurn();
  }

  await db.transaction().execute(async (trx) => {
    const payout = await holdPayout(trx, carrier, source, statement, { isLoading: 0 });
    const totals = {
      net: statement.net ?? payout.net,
      fees: statement.fees ?? payout.fees,
      cashFees: statement.cashFees ?? payout.cashFees,
      banked: statement.banked ?? payout.banked,
    };
    const isSame = Object.entries(totals).every(([name, sum]) => payout[name as "net"] === sum);
    if (!isSame) await changePayout(trx, id, { ...totals, isOpen: 1 });
  });
  const { added, contradicting } = merger;
  return { id, reference, lines: statement.lines.length, added, contradicting };
}

/** For a courier that tells of a payout parcel by parcel. Its word never replaces a file's. */
export async function addLine(
  trx: Database,
  carrier: Carrier,
  payout: Pick<Statement, "reference" | "paidAt">,
  line: FoundLine,
): Promise<void> {
  const { id } = await holdPayout(trx, carrier, "events", payout, {});
  await new Merger(id, "fills in").merge(trx, [line]);
}

/** Makes the payout if it is new, and locks it. */
async function holdPayout(
  trx: Database,
  { id: courier, name: courierName }: Carrier,
  source: PayoutSource,
  { paidAt, ...statement }: Pick<Statement, "reference" | "paidAt">,
  patch: Partial<Pick<Payout, "isLoading">>,
): Promise<Payout> {
  const reference = payoutReference(statement.reference);
  return trx
    .insertInto("payouts")
    .values({ courier, courierName, reference, source, paidAt, isOpen: 1, ...patch })
    .onConflict((conflict) =>
      conflict.columns(["courier", "reference"]).doUpdateSet({ reference, ...patch }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

type FoundLine = StatedLine & { parcelId: number | null };

/** Pairs each line of one statement with a stored line of its own, or adds it. */
class Merger {
  added = 0;
  readonly contradicting: number[] = [];
  readonly #paired = new Set<number>();
  #position = 0;

  constructor(
    private readonly payoutId: number,
    private readonly manner: "replaces" | "fills in",
  ) {}

  async merge(trx: Database, found: FoundLine[]): Promise<void> {
    const lines = found.map(stored);
    const candidates = await this.#candidates(trx, lines);
    const fresh: Stored[] = [];
    let hasChanged = false;
    for (const line of lines) {
      const same = candidates.filter((one) => !this.#paired.has(one.id) && isSame(one, line));
      const twin = same.find(({ collected }) => collected === line.collected) ?? same[0];
      if (twin) hasChanged = (await this.#update(trx, twin, line)) || hasChanged;
      else fresh.push(line);
      this.#position++;
    }
    if (fresh.length > 0) {
      const { payoutId } = this;
      const parcelIds = fresh.flatMap(({ parcelId }) => parcelId ?? []);
      const quotes = await knownFees(trx, parcelIds);
      const rows = fresh.map((line) => {
        const quote = quotes.get(line.parcelId ?? 0) ?? null;
        return { ...line, quote, payoutId, state: "new" as const };
      });
      const ids = await trx.insertInto("payoutLines").values(rows).returning("id").execute();
      for (const { id } of ids) this.#paired.add(id);
      this.added += fresh.length;
    }
    if (hasChanged || fresh.length > 0) {
      await changePayout(trx, this.payoutId, { isOpen: 1, isSetAside: 0 });
    }
  }

  #candidates(trx: Database, lines: Stored[]): Promise<Line[]> {
    const names = ["consignment", "reference", "parcelId"] as const;
    return trx
      .selectFrom("payoutLines")
      .selectAll()
      .where("payoutId", "=", this.payoutId)
      .where((eb) =>
        eb.or([
          ...names.flatMap((name) => {
            const values = lines.flatMap((line) => line[name] ?? []);
            return values.length > 0 ? [eb(name, "in", values)] : [];
          }),
          eb.and({ consignment: null, reference: null }),
        ]),
      )
      .orderBy("id")
      .$if(isPostgres(trx), (query) => query.forNoKeyUpdate())
      .execute();
  }

  /** Says whether anything changed. Of an accepted line, only what was unsaid can. */
  async #update(trx: Database, old: Line, line: Stored): Promise<boolean> {
    this.#paired.add(old.id);
    const mayReplace = old.state === "new" && this.manner === "replaces";
    const patch: Partial<Stored> = {};
    // What was accepted as collected stays, even if it was only assumed.
    const held = { ...old, collected: JSON.parse(old.written ?? "{}").collected ?? old.collected };
    for (const name of FIGURES) {
      if (line[name] === null || line[name] === held[name]) continue;
      if (held[name] === null || mayReplace) patch[name] = line[name];
      else if (this.contradicting.at(-1) !== this.#position)
        this.contradicting.push(this.#position);
    }
    // A net that comes from other figures would pass the difference off as a fee.
    if (this.contradicting.at(-1) === this.#position) delete patch.net;
    for (const name of ["consignment", "reference"] as const) {
      if (old[name] === null && line[name] !== null) patch[name] = line[name];
    }
    const isFound = old.parcelId === null && line.parcelId !== null && !old.isTied;
    if (!isFound && Object.keys(patch).length === 0) return false;
    await trx
      .updateTable("payoutLines")
      .set({ ...patch, ...(isFound && { parcelId: line.parcelId, ...UNWRITTEN }) })
      .where("id", "=", old.id)
      .execute();
    return true;
  }
}

export const UNWRITTEN = { state: "new", verdict: null, written: null } as const;

type Stored = Pick<Line, "consignment" | "reference" | "parcelId" | (typeof FIGURES)[number]>;

function stored(line: FoundLine): Stored {
  const { parcelId, collected, deliveryFee, cashFee, net = null } = line;
  const name = (text: string | null): string | null => payoutReference(text ?? "") || null;
  const names = { consignment: name(line.consignment), reference: name(line.reference) };
  return { ...names, parcelId, collected, deliveryFee, cashFee, net };
}

/** One source may give only the consignment number, and another only the shop's own. */
function isSame(one: Stored, other: Stored): boolean {
  if (one.consignment && other.consignment) return one.consignment === other.consignment;
  if (one.parcelId !== null && one.parcelId === other.parcelId) return true;
  if (one.reference || other.reference) return one.reference === other.reference;
  return one.consignment === other.consignment;
}
