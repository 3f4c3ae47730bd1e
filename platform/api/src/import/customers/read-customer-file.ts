import { CUSTOMER_FILE_LIMITS, type CustomerReport } from "@poshak/admin-contracts/customers";
import type { Database } from "../../kernel/tables";
import { listCities } from "../../places/cities";
import { garbleOf } from "../file/damaged-cells";
import { findTable, readGrids, tableSheet } from "../file/find-table";
import type { Row, Sheet } from "../file/sheet";
import { Findings, refuseFile } from "../findings";
import { COLUMNS } from "./columns";
import { CustomerRows, type FileCustomer } from "./customer-rows";

export interface CustomerFile {
  /** The first row for each phone. */
  customers: FileCustomer[];
  /** Each address whose rows answer about the newsletter. Any no outweighs a yes. */
  answers: { row: number; email: string; agrees: boolean; phones: string[] }[];
  skipped: number;
  warnings: CustomerReport["warnings"];
}

const LIST = {
  recognises: (header: Sheet): boolean =>
    (header.has(COLUMNS.phone) || header.has(COLUMNS.addressPhone)) &&
    [COLUMNS.firstName, COLUMNS.name, COLUMNS.email].some((name) => header.has(name)),
};

/** Throws a `Refusal` for a file that is no list of customers. A row that is wrong is only left out. */
export async function readCustomerFile(db: Database, bytes: Buffer): Promise<CustomerFile> {
  const sheet = await openList(bytes);
  const { findings } = sheet;
  const reader = new CustomerRows(sheet, await listCities(db));
  const customers = new Map<string, FileCustomer>();
  const answers = new Map<string, CustomerFile["answers"][number]>();

  for (const row of sheet.rows) {
    const fault = faultOf(sheet, row);
    if (fault) {
      findings.warn(row.number, `Skipped. ${fault}`);
      continue;
    }
    const email = reader.email(row);
    const agrees = reader.consent(row);
    const phone = reader.phone(row);
    if (email && agrees !== undefined) {
      const answer = answers.get(email) ?? { row: row.number, email, agrees, phones: [] };
      if (answer.agrees !== agrees) {
        findings.warn(
          row.number,
          "Another row answers otherwise for this e-mail address, so it is not subscribed.",
        );
      }
      if (phone) answer.phones.push(phone);
      answers.set(email, agrees ? answer : { ...answer, row: row.number, agrees });
    }

    if (!phone) continue;
    const first = customers.get(phone);
    if (first)
      findings.warn(row.number, `Skipped. Row ${first.row} has the same phone, and is used.`);
    else customers.set(phone, { row: row.number, phone, email, ...reader.details(row) });
  }

  sheet.warnOfUnread(Object.values(COLUMNS));
  findings.refuseIfRejected();
  return {
    customers: [...customers.values()],
    answers: [...answers.values()],
    skipped: sheet.rows.length - customers.size,
    warnings: findings.warnings,
  };
}

async function openList(bytes: Buffer): Promise<Sheet> {
  const findings = new Findings();
  const table = findTable(await readGrids(bytes), [LIST], findings);
  if (!table) {
    throw refuseFile(
      "No header row was found. Use Shopify's export of customers, or a sheet with the columns Name and Phone.",
    );
  }
  const sheet = await tableSheet(table, findings);
  if (sheet.rows.length === 0) throw refuseFile("This file has a header but no customers.");
  if (sheet.rows.length > CUSTOMER_FILE_LIMITS.rows) {
    const most = CUSTOMER_FILE_LIMITS.rows.toLocaleString("en");
    throw refuseFile(`A file may have at most ${most} customers. Split this one.`);
  }
  return sheet;
}

function faultOf({ header }: Sheet, { cells }: Row): string | undefined {
  if (cells.slice(header.cells.length).some((cell) => cell.trim())) {
    return "It has more cells than the header. Put quotation marks around an address with a comma.";
  }
  const isGarbled = garbleOf(cells.join()) || cells.some((cell) => /^[?\s]{3,}$/.test(cell.trim()));
  return isGarbled ? 'Its letters are garbled. Save the file as "CSV UTF-8".' : undefined;
}
