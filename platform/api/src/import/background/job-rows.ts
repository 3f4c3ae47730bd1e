import type { ImportProgress, ImportRequest } from "@poshak/admin-contracts/import";
import { type ImportJob, isUnderWay } from "@poshak/admin-contracts/import-jobs";
import type { Selectable } from "kysely";
import type { ShopData } from "../../kernel/context";
import { notFound } from "../../kernel/refusal";
import type { ImportTables } from "../tables";

export const HEARTBEAT_MS = 3_000;
/** Work whose instance has given no sign for this long has lost it. */
const SILENCE_MS = 20_000;
/** How long a file waits to be imported, or an import to be continued. */
const FILE_KEPT_MS = 7 * 24 * 60 * 60_000;
const REPORTS_KEPT = 20;

export type JobRow = Omit<Selectable<ImportTables["imports"]>, "report">;
export type JobOptions = Omit<ImportRequest, "pictures">;
type Shop = Pick<ShopData, "db" | "now">;

const COLUMNS = [
  ...["id", "state", "saved", "total", "updatedAt", "fileName"],
  ...["bytes", "actor", "options", "step", "problems", "withCosts"],
] as const satisfies readonly (keyof JobRow)[];

export async function findRow({ db }: Shop, id: number): Promise<JobRow> {
  const row = await db
    .selectFrom("imports")
    .select(COLUMNS)
    .where("id", "=", id)
    .executeTakeFirst();
  if (!row) throw notFound("This import");
  return row;
}

/** The jobs that still have their files, newest first. */
export function keptRows({ db, now }: Shop): Promise<JobRow[]> {
  const jobs = db.selectFrom("imports").where("fileName", "is not", null).orderBy("id", "desc");
  const latestDone = jobs.select("id").where("state", "=", "done").limit(REPORTS_KEPT);
  return jobs
    .select(COLUMNS)
    .where((eb) =>
      eb.or([
        eb("id", "in", latestDone),
        eb("state", "!=", "done").and("updatedAt", ">", now() - FILE_KEPT_MS),
      ]),
    )
    .execute();
}

/** The state that work is left in when it is cut short. */
export function cutShort(state: JobRow["state"]): JobRow["state"] {
  return state === "running" ? "stopped" : "unchecked";
}

export function stateOf(row: JobRow, now: number): JobRow["state"] {
  return isUnderWay(row) && now - row.updatedAt > SILENCE_MS ? cutShort(row.state) : row.state;
}

export function optionsOf(row: JobRow): JobOptions {
  return JSON.parse(row.options ?? "{}");
}

export function presentJob(row: JobRow, now: number): ImportJob {
  const { id, saved, total, updatedAt } = row;
  const state = stateOf(row, now);
  return {
    id,
    fileName: row.fileName ?? "",
    actor: row.actor ?? "",
    options: optionsOf(row),
    state,
    step: row.step && isUnderWay({ state }) ? JSON.parse(row.step) : null,
    saved,
    total,
    problems: JSON.parse(row.problems ?? "[]"),
    updatedAt,
  };
}

/** Only for a job whose import has been started. */
export function presentProgress(row: JobRow, now: number): ImportProgress {
  const state = stateOf(row, now);
  if (state !== "running" && state !== "stopped" && state !== "done") throw notFound("This import");
  return { id: row.id, state, saved: row.saved, total: row.total };
}
