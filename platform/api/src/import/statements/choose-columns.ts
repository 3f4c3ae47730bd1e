import {
  FIELD_NAMES,
  STATEMENT_FIELDS,
  type StatementColumns,
  type StatementField,
  type StatementSample,
} from "@poshak/admin-contracts/statements";
import { fieldRefusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { type Column, column, type Row, Sheet } from "../file/sheet";
import { Findings, quoted } from "../findings";
import { KNOWN_HEADINGS } from "./known-headings";

/** What the owner last chose for this courier, if the file has all those headings. Else a guess. */
export async function suggestColumns(
  db: Database,
  courier: string,
  header: Row,
): Promise<Pick<StatementSample, "columns" | "isRemembered">> {
  const sheet = new Sheet(header, [], new Findings());
  const headingOf = (names: Column): string | undefined => header.cells[sheet.indexOf(names)];
  const stored = db.selectFrom("statementColumns").selectAll().where("courier", "=", courier);
  const last: StatementColumns = JSON.parse((await stored.executeTakeFirst())?.columns ?? "{}");
  const remembered = (field: StatementField): string | undefined =>
    last[field] && headingOf(column(last[field] ?? ""));
  const chosen = FIELD_NAMES.filter((field) => last[field]);
  const isRemembered = chosen.length > 0 && chosen.every(remembered);

  const columns: StatementColumns = Object.fromEntries(chosen.map((one) => [one, remembered(one)]));
  for (const field of isRemembered ? [] : FIELD_NAMES) {
    const guess = headingOf(KNOWN_HEADINGS[field]);
    if (guess && !Object.values(columns).includes(guess)) columns[field] ??= guess;
  }
  return { columns, isRemembered };
}

/** A file that finds no parcel may be another courier's, so it replaces no earlier choice. */
export async function rememberColumns(
  db: Database,
  courier: string,
  chosen: StatementColumns,
  payoutIds: number[],
): Promise<void> {
  const found = await db
    .selectFrom("payoutLines")
    .select("id")
    .where("payoutId", "in", payoutIds)
    .where("parcelId", "is not", null)
    .limit(1)
    .executeTakeFirst();
  const columns = JSON.stringify(chosen, FIELD_NAMES);
  await db
    .insertInto("statementColumns")
    .values({ courier, columns })
    .onConflict((conflict) =>
      found ? conflict.column("courier").doUpdateSet({ columns }) : conflict.doNothing(),
    )
    .execute();
}

export function checkColumns(sheet: Sheet, columns: StatementColumns): void {
  function refuse(field: StatementField, message: string): never {
    throw fieldRefusal("columns-refused", field, message);
  }
  if (!columns.consignment && !columns.reference) {
    refuse("consignment", "Choose a column for this, or for your order number.");
  }
  if (!columns.collected) refuse("collected", "Choose the column of what the courier collected.");
  const taken = new Map<number, StatementField>();
  for (const field of FIELD_NAMES) {
    const heading = columns[field];
    if (!heading) continue;
    const index = sheet.indexOf(column(heading));
    if (index < 0) refuse(field, `This file has no column ${quoted(heading)}.`);
    const other = taken.get(index);
    if (other) refuse(field, `This column is already chosen for “${STATEMENT_FIELDS[other]}”.`);
    taken.set(index, field);
  }
}
