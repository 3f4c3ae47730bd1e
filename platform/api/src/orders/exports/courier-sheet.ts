import type { AdminOrder, OrderReport } from "poshak/shared/contracts/admin-orders";
import type { CourierSheet } from "poshak/shared/contracts/order-states";
import { lastExchange, parcelContents } from "poshak/shared/contracts/parcel";
import { BYTE_ORDER_MARK, csvLines } from "../../core/csv";
import type { Database } from "../../core/tables";
import { readSettings } from "../../shop/read-settings";
import { presentOrders } from "../back-office/present-orders";
import { COURIER_LAYOUTS, type Parcel } from "./courier-layouts";
import { orderBatches } from "./order-batches";

export interface Sheet extends OrderReport {
  /** The header, then a row for each order that the courier would take. */
  rows: (string | number)[][];
  phoneColumn: number;
}

/** A courier's upload sheet of the orders named or, without `ids`, of all that are ready to ship. */
export async function buildCourierSheet(
  db: Database,
  courier: CourierSheet,
  ids?: string,
): Promise<Sheet> {
  const { columns, faults, phoneColumn } = COURIER_LAYOUTS[courier];
  const { name: shopName } = await readSettings(db);
  const header = Object.keys(columns);
  const rows: Sheet["rows"] = [];
  const refused: Sheet["refused"] = [];

  for await (const orders of orderBatches(db, ids ? { ids } : { queue: "Processing" })) {
    for (const order of await presentOrders(db, orders)) {
      const parcel = parcelOf(order, shopName);
      const reason = shopFault(parcel) ?? faults(parcel).filter(Boolean).join(" ");
      if (reason) refused.push({ id: order.id, number: order.number, reason });
      else rows.push(Object.values(columns).map((cell) => cell(parcel)));
    }
  }
  return {
    rows: [header, ...rows],
    phoneColumn: header.indexOf(phoneColumn),
    accepted: rows.length,
    refused,
  };
}

/** For the courier's site, which wants exactly 11 digits: phones alone go without an apostrophe. */
export function sheetAsCsv({ rows, phoneColumn }: Sheet): string {
  const cells = rows.map((row) =>
    row.map((cell, column) => (column === phoneColumn ? { verbatim: String(cell) } : cell)),
  );
  return BYTE_ORDER_MARK + csvLines(cells);
}

/** Text cells stay text, so this form can be opened and saved without losing a phone's zero. */
export async function sheetAsWorkbook({ rows }: Sheet): Promise<Buffer> {
  const { default: writeWorkbook } = await import("write-excel-file/node");
  const cells = rows.map((row) =>
    row.map((value) => (typeof value === "string" ? { value, type: String, format: "@" } : value)),
  );
  return writeWorkbook(cells).toBuffer();
}

function parcelOf(order: AdminOrder, shopName: string): Parcel {
  const { isExchange, lines } = parcelContents(order.lines);
  const place = [order.address, order.thana, order.city].filter(Boolean).join(", ");
  return {
    ...order,
    shopName,
    isExchange,
    lines,
    // A courier takes each invoice number once.
    number: isExchange ? `${order.number}-X${lastExchange(order.lines)}` : order.number,
    fullAddress: oneLine(place),
    note: oneLine(order.note),
  };
}

function shopFault({ status, isExchange, attention, address, city }: Parcel): string | undefined {
  const sendable = isExchange ? ["Delivered", "Completed"] : ["Processing", "Shipped"];
  if (!sendable.includes(status)) return `It is ${status}.`;
  if (attention) return "It is on hold.";
  return address && city ? undefined : "It needs an address and a city.";
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}
