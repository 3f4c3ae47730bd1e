import type { StatementQuery, StatementReport } from "@poshak/admin-contracts/statements";
import { toPoisha } from "poshak/shared/contracts/money";
import { carrierNamed } from "../../couriers/payouts/carrier";
import { loadStatement, payoutReference } from "../../couriers/payouts/load-statement";
import type { ShopData } from "../../kernel/context";
import { fingerprintOf } from "../../kernel/once";
import { fieldRefusal } from "../../kernel/refusal";
import { Sheet } from "../file/sheet";
import { Findings } from "../findings";
import { checkColumns, rememberColumns } from "./choose-columns";
import { type FileLine, readLines } from "./read-lines";
import type { StatementTable } from "./read-table";

const MOST_PAYOUTS = 100;
const CONTRADICTS =
  "Its figures differ from those that you accepted, which stay. To use these, undo the payout and load the file again.";

/** Makes or adds to a payout for each number in the file, and remembers its columns. */
export async function loadFile(
  { db, now }: ShopData,
  { header, rows, warnings }: StatementTable,
  query: StatementQuery,
): Promise<StatementReport> {
  const findings = new Findings();
  for (const { row, message } of warnings) findings.warn(row, message);
  const sheet = new Sheet(header, [], findings);
  checkColumns(sheet, query);
  const groups = byPayout(await readLines(sheet, rows, query), query);
  const carrier = carrierNamed(query.courier);

  const paidAt = query.paidOn ? Date.parse(`${query.paidOn}T12:00+06:00`) : now();
  const banked = query.banked === undefined ? undefined : toPoisha(query.banked);
  const payouts: StatementReport["payouts"] = [];
  for (const [reference, lines] of groups) {
    const statement = { reference, paidAt, net: null, fees: null, cashFees: null, banked, lines };
    const { contradicting, ...loaded } = await loadStatement(db, carrier, "file", statement);
    for (const at of contradicting) findings.warn(lines[at]?.row ?? 0, CONTRADICTS);
    payouts.push(loaded);
  }
  await rememberColumns(
    db,
    carrier.id,
    query,
    payouts.map(({ id }) => id),
  );
  return { payouts, warnings: findings.warnings };
}

function byPayout(lines: FileLine[], { number, banked }: StatementQuery): Map<string, FileLine[]> {
  const groups = new Map<string, FileLine[]>();
  // A merged cell gives its number only to its first row.
  let reference = lines.find(({ payout }) => payout)?.payout || number || nameFor(lines);
  for (const line of lines) {
    reference = payoutReference(line.payout || reference);
    const group = groups.get(reference) ?? [];
    group.push(line);
    groups.set(reference, group);
  }
  if (groups.size > MOST_PAYOUTS) {
    const message = `This column has over ${MOST_PAYOUTS} different numbers. Is it the right one?`;
    throw fieldRefusal("columns-refused", "payout", message);
  }
  if (groups.size > 1 && banked !== undefined) {
    const message = `This file has ${groups.size} payouts. Give each one's amount on its own page.`;
    throw fieldRefusal("several-payouts", "banked", message);
  }
  return groups;
}

/** The same parcels and amounts get the same name, however the file was sorted or saved. */
function nameFor(lines: FileLine[]): string {
  const said = lines.map((line) => `${line.consignment ?? line.reference} ${line.collected}`);
  const print = Buffer.from(
    fingerprintOf(said.map((one) => one.toUpperCase()).sort()),
    "base64url",
  );
  return `FILE-${print.toString("hex", 0, 4)}`;
}
