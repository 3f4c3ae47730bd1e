import type { AdminOrder, AdminParcel, SheetCheck } from "@poshak/admin-contracts/orders";
import { linesIn, parcelsToSend } from "@poshak/admin-contracts/parcel";
import { courierById } from "../../couriers/couriers";
import type { AddressedParcel } from "../../couriers/descriptor";
import { BYTE_ORDER_MARK, csvLines } from "../../kernel/csv";
import type { Database } from "../../kernel/tables";
import type { Parcel } from "../../orders/tables";
import { thanaFor } from "../../places/thanas";
import { readSettings } from "../../shop/read-settings";
import { noteSheet, onSheet } from "../booking/sheets";
import { fullAddress, oneLine } from "../full-address";
import { presentOrders } from "../present-orders";
import { orderBatches } from "./order-batches";

export interface Sheet extends SheetCheck {
  /** The header, then a row for each parcel that the courier would take. */
  rows: (string | number)[][];
  phoneColumn: number;
  parcels: Pick<Parcel, "orderId" | "exchange">[];
}

/** A courier's upload sheet of the orders named or, without `ids`, of all that are ready to ship. */
export async function buildCourierSheet(
  db: Database,
  courier: string,
  ids?: string,
): Promise<Sheet> {
  const { columns, faults, gap, phoneColumn } = courierById(courier);
  const { name, pickupStore } = await readSettings(db);
  const storeName = pickupStore || name;
  const header = Object.keys(columns);
  const rows: Sheet["rows"] = [];
  const refused: Sheet["refused"] = [];
  const incomplete: Sheet["incomplete"] = [];
  const repeated: Sheet["refused"] = [];
  const listed: Sheet["parcels"] = [];

  for await (const orders of orderBatches(db, ids ? { ids } : { queue: "Processing" })) {
    for (const order of await presentOrders(db, orders)) {
      const { id, number, status } = order;
      const parcels = parcelsToSend(order.parcels);
      if (parcels.length === 0) refused.push({ id, number, reason: `It is ${status}.` });
      for (const own of parcels) {
        const parcel = addressed(order, own, storeName);
        const reason = shopFault(parcel) ?? faults(parcel).filter(Boolean).join(" ");
        const named = { id, number: parcel.number };
        if (reason) {
          refused.push({ ...named, reason });
          continue;
        }
        rows.push(Object.values(columns).map((cell) => cell(parcel)));
        listed.push({ orderId: id, exchange: own.exchange });
        const lack = gap?.(parcel);
        if (lack) incomplete.push({ ...named, reason: lack });
        if (own.sheet) repeated.push({ ...named, reason: onSheet(own.sheet) });
      }
    }
  }
  return {
    rows: [header, ...rows],
    phoneColumn: header.indexOf(phoneColumn),
    accepted: rows.length,
    refused,
    incomplete,
    repeated,
    parcels: listed,
  };
}

/** Builds a sheet that is about to be given out, and so may book its parcels with the courier. */
export async function issueCourierSheet(
  db: Database,
  courier: string,
  ids?: string,
): Promise<Sheet> {
  const sheet = await buildCourierSheet(db, courier, ids);
  await noteSheet(db, sheet.parcels, courier);
  return sheet;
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

function addressed(order: AdminOrder, parcel: AdminParcel, storeName: string): AddressedParcel {
  return {
    ...order,
    ...parcel,
    storeName,
    thana: thanaFor(order.city ?? "", order.thana, order.address),
    lines: linesIn(parcel, order.lines),
    fullAddress: fullAddress(order, order.city),
    note: oneLine(order.note),
  };
}

function shopFault(parcel: AddressedParcel): string | undefined {
  const { booking, attention, claimState, address, city } = parcel;
  if (booking) return `It is already booked with ${booking.courier}.`;
  if (attention) return "It is on hold.";
  if (claimState === "open") return "Its payment has not been checked.";
  return address && city ? undefined : "It needs an address and a city.";
}
