import type { Figures } from "@poshak/admin-contracts/reports";
import { expect } from "vitest";
import { csv, periodOf } from "./compare-reports";
import { factsOf, figuresOf, gatewayFeeOf, poisha, settlementOf } from "./expected";
import { COURIER_IDS, DAYS, dateOf, type Month, taka } from "./open-month";
import { type Purchase, sum } from "./purchase";

const total = (rows: any[], column: string) =>
  sum(rows, (row) => (row[column] === "missing" ? 0 : poisha(row[column])));
const ofKinds = (rows: any[], ...kinds: string[]) => rows.filter((row) => kinds.includes(row.Kind));
const amountOf = (rows: any[], ...kinds: string[]) => total(ofKinds(rows, ...kinds), "Amount");

/** The accountant's export against the report, each order's tally, and the stand-ins' books. */
export async function compareLedger(month: Month, report: Figures) {
  const entries = await csv(month, "ledger.csv", { ...periodOf([1, DAYS]), dated: "order" });
  compareWithReport(entries, report);

  const byOrder = new Map(month.all().map(({ number }) => [number, [] as any[]]));
  for (const entry of entries) byOrder.get(entry.Order)!.push(entry);
  for (const purchase of month.all()) compareOrder(month, purchase, byOrder.get(purchase.number)!);

  for (const { reference, lines } of COURIER_IDS.flatMap((id) => month[id].payouts)) {
    const own = lines.filter(({ parcel }) => !parcel.isStranger);
    const rows = entries.filter((entry) => entry.Reference === reference);
    expect(total(rows, "Bank"), `${reference} at the bank`).toBe(sum(own, ({ net }) => net));
  }
  const { transactions, refunds } = month.gateway;
  const byGateway = ofKinds(entries, "online", "refund").filter((row) => row.Method !== "bKash");
  expect(total(byGateway, "Bank"), "At the gateway").toBe(
    total(transactions, "amount") - total(refunds, "refund_amount"),
  );

  const halves = [
    ...(await csv(month, "ledger.csv", periodOf([1, 15]))),
    ...(await csv(month, "ledger.csv", periodOf([16, DAYS]))),
  ];
  const inOrder = (rows: any[]) => rows.toSorted((one, other) => one.Entry - other.Entry);
  expect(inOrder(halves), "The same entries, by their own days").toEqual(inOrder(entries));
  return entries.length;
}

function compareWithReport(entries: any[], report: Figures) {
  const sales = entries.filter((row) => row["Counts as a sale"] === "Yes");
  const unbalanced = entries.filter((row) => {
    const of = (...columns: string[]) => sum(columns, (column) => poisha(row[column]));
    return of("Charged", "Fees") !== of("Bank", "With courier", "Customer owes");
  });
  expect(unbalanced).toEqual([]);
  expect(report).toMatchObject({
    sales: taka(total(sales, "Charged") - poisha(report.keptDelivery)),
    returns: taka(-amountOf(sales, "returned", "written-off")),
    pieces: sum(sales, (row) => Number(row.Pieces)),
    goodsCost: taka(total(sales, "Cost of goods")),
    courierFees: taka(-amountOf(entries, "courier-fee", "cash-fee")),
    gatewayFees: taka(-amountOf(entries, "gateway-fee")),
    received: taka(total(entries, "Bank") - total(entries, "Fees")),
    withCouriers: taka(total(entries, "With courier")),
  });
}

function compareOrder(month: Month, purchase: Purchase, rows: any[]) {
  const settled = purchase.parcels.map((parcel) => settlementOf(month, parcel));
  const transfers = ofKinds(rows, "advance", "online", "refund");
  expect(
    {
      day: rows[0]["Order day"],
      isSale: rows[0]["Counts as a sale"] === "Yes",
      charged: total(rows, "Charged"),
      owed: total(rows, "Customer owes"),
      cost: purchase.isSale ? total(rows, "Cost of goods") : 0,
      transfers: transfers.map((row) => [row.Day, row.Kind, poisha(row.Amount)]),
      collected: amountOf(rows, "collected"),
      cash: amountOf(rows, "cash"),
      fees: ["courier-fee", "cash-fee", "gateway-fee"].map((kind) => 0 - amountOf(rows, kind)),
    },
    `The ledger of ${purchase.number}`,
  ).toEqual({
    day: dateOf(purchase.day),
    isSale: purchase.isSale,
    charged: purchase.total,
    owed: purchase.owed,
    cost: figuresOf(factsOf(month, purchase)).goodsCost,
    transfers: purchase.transfers.map(({ day, kind, amount }) => [dateOf(day), kind, amount]),
    collected: sum(purchase.parcels, ({ carried }) => carried?.collected ?? 0),
    cash: sum(settled, ({ cash }) => cash),
    fees: [
      sum(settled, ({ deliveryFee }) => deliveryFee),
      sum(settled, ({ cashFee }) => cashFee),
      gatewayFeeOf(purchase),
    ],
  });
}
