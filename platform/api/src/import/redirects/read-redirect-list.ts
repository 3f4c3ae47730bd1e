import { REDIRECT_LIMITS } from "@poshak/admin-contracts/redirects";
import type { RedirectList } from "../../redirects/save-list";
import { garbleOf } from "../file/damaged-cells";
import { findTable, readGrids, tableSheet } from "../file/find-table";
import { column, type Row, type Sheet } from "../file/sheet";
import { Findings, refuseFile } from "../findings";

/** Shopify's header first, then those of its apps and of WordPress's plugins. */
const FROM = column(
  "Redirect from",
  "From",
  "Path",
  "Source",
  "Source URL",
  "Old URL",
  "Old address",
);
const TO = column(
  "Redirect to",
  "To",
  "Target",
  "Target URL",
  "Destination",
  "New URL",
  "New address",
);

const LIST = { recognises: (header: Sheet): boolean => header.has(FROM) && header.has(TO) };

/** Throws a `Refusal` for a file that is no such list. A row that is wrong is only left out. */
export async function readRedirectList(bytes: Buffer): Promise<RedirectList> {
  const findings = new Findings();
  const grids = await readGrids(bytes);
  const table = findTable(grids, [LIST], findings);
  if (!table) {
    throw refuseFile(
      'No header row was found. The columns must be named "Redirect from" and "Redirect to".',
    );
  }
  const sheet = await tableSheet(table, findings);
  if (sheet.rows.length === 0) throw refuseFile("This file has a header but no redirects.");
  if (sheet.rows.length > REDIRECT_LIMITS.fileRows) {
    const most = REDIRECT_LIMITS.fileRows.toLocaleString("en");
    throw refuseFile(`A file may have at most ${most} redirects. Split this one.`);
  }
  const rows = sheet.rows.flatMap((row) => {
    const typed = { from: sheet.line(row, FROM), to: sheet.line(row, TO) };
    const fault = faultOf(sheet, row, [typed.from, typed.to]);
    if (fault) findings.warn(row.number, `Skipped. ${fault}`);
    return fault ? [] : { row: row.number, ...typed };
  });
  sheet.warnOfUnread([FROM, TO]);
  findings.refuseIfRejected();
  return { rows, skipped: sheet.rows.length - rows.length, warnings: findings.warnings };
}

function faultOf({ header }: Sheet, row: Row, addresses: string[]): string | undefined {
  if (addresses.includes("")) return "It needs both an old and a new address.";
  if (row.cells.slice(header.cells.length).some((cell) => cell.trim())) {
    return "It has more cells than the header. Put quotation marks around an address with a comma.";
  }
  if (addresses.some((address) => address.length > REDIRECT_LIMITS.typed)) {
    return "An address is too long.";
  }
  const isGarbled = addresses.some((address) => garbleOf(address) || address.includes("??"));
  return isGarbled ? 'Its letters are garbled. Save the file as "CSV UTF-8".' : undefined;
}
