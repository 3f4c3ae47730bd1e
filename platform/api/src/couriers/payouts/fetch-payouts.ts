import type { FetchReport } from "@poshak/admin-contracts/payouts";
import type { ApiContext } from "../../kernel/context";
import { NotTaken } from "../../outbox/errands/errand";
import { connect } from "../connect";
import { COURIERS } from "../couriers";
import type { CourierService } from "../service";
import type { Carrier } from "./carrier";
import { loadStatement, payoutReference } from "./load-statement";

/** Months of payouts, for a shop that was down for long or has only now been given its keys. */
const MOST_PAGES = 10;
const DAY_MS = 24 * 60 * 60_000;

type Source = Carrier & Required<Pick<CourierService, "listPayouts" | "readPayout">>;

/** The couriers that list their payouts, and for which the shop has keys. */
export function payoutSources(context: ApiContext): Source[] {
  return COURIERS.flatMap((courier) => {
    const service = connect(context, courier);
    const listPayouts = service?.listPayouts?.bind(service);
    const readPayout = service?.readPayout?.bind(service);
    const { id, name } = courier;
    return listPayouts && readPayout ? { id, name, listPayouts, readPayout } : [];
  });
}

/** Loads each payout that the courier has not yet given whole. It accepts none. */
export async function fetchPayouts(context: ApiContext): Promise<FetchReport> {
  const report: FetchReport = { added: 0, problems: [] };
  const first = await context.db
    .selectFrom("orders")
    .select("placedAt")
    .where("id", ">", 0)
    .orderBy("id")
    .limit(1)
    .executeTakeFirst();
  // A payout's time may be only a day's.
  const since = (first?.placedAt ?? context.now()) - DAY_MS;
  for (const source of payoutSources(context)) {
    const note = (error: unknown): void => {
      if (!(error instanceof NotTaken)) context.log.warn({ err: error }, "A payout was not read");
      const silence = `${source.name} did not answer. Try again later.`;
      const problem = error instanceof NotTaken ? error.message : silence;
      if (!report.problems.includes(problem)) report.problems.push(problem);
    };
    try {
      for await (const reference of unread(context, source)) {
        // One that cannot be read must not hide the older ones.
        const statement = await source.readPayout(reference).catch(note);
        if (!statement) continue;
        if (statement.paidAt < since) break;
        await loadStatement(context.db, source, "api", { ...statement, reference });
        report.added += 1;
      }
    } catch (error) {
      note(error);
    }
  }
  return report;
}

/** Newest first. One that came only from a file lacks the courier's totals, so it is read too. */
async function* unread({ db }: ApiContext, source: Source): AsyncGenerator<string> {
  for (let page = 1; page <= MOST_PAGES; page++) {
    const references = await source.listPayouts(page);
    if (references.length === 0) return;
    const rows = await db
      .selectFrom("payouts")
      .select("reference")
      .where((eb) => eb.and({ courier: source.id, isLoading: 0 }))
      .where((eb) => eb.or([eb("source", "=", "api"), eb("net", "is not", null)]))
      .where("reference", "in", references.map(payoutReference))
      .execute();
    const known = new Set(rows.map(({ reference }) => reference));
    yield* references.filter((reference) => !known.has(payoutReference(reference)));
  }
}
