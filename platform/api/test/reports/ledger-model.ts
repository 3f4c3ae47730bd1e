import type { TestApi } from "../start-api";

/** One amount, with everything that a report could group it by. Money is in poisha. */
export interface Fact {
  figure: string;
  amount: number;
  day: string;
  product?: string;
  size?: string;
  district?: string;
  courier?: string;
  campaign?: string;
}

const CHARGES = ["goods", "returned", "written-off", "discount", "delivery", "delivery-discount"];
const OPEN = ["Pending", "Processing", "Shipped"];
const DAY = new Intl.DateTimeFormat("en-CA", { timeZone: "Asia/Dhaka" });

export const total = (rows: { amount: number }[]) => rows.reduce((sum, row) => sum + row.amount, 0);

/** Follows the raw ledger entry by entry. It reads none of the sums or states on orders' rows. */
export async function ledgerFacts({ db }: TestApi): Promise<Fact[]> {
  const all = (table: any): Promise<any[]> => db.selectFrom(table).selectAll().execute();
  const [orders, entries, lines, parcels, landings, sizes] = await Promise.all(
    ["orders", "orderEntries", "orderLines", "parcels", "orderLandings", "sizes"].map(all),
  );
  const facts: Fact[] = [];
  for (const { id, isTest, placedAt, cityId, paymentMethod, vatRate } of orders) {
    if (isTest) continue;
    const own = (rows: any[]) => rows.filter(({ orderId }) => orderId === id);
    const [ledger, sent] = [own(entries), own(parcels).sort((a, b) => a.exchange - b.exchange)];
    const of = (...kinds: string[]) => ledger.filter(({ kind }) => kinds.includes(kind));
    const sum = (...kinds: string[]) => total(of(...kinds));
    const standing = (kind: string) =>
      of(kind).filter(
        (one) => !one.reverses && !ledger.some(({ reverses }) => reverses === one.id),
      );
    const courierOf = (exchange: number) => ({ courier: sent[exchange].courier?.toLowerCase() });
    const campaign = own(landings)[0]?.utmCampaign.toLowerCase();
    const where = { day: DAY.format(placedAt), district: cityId?.toString(), campaign };
    const note = (figure: string, amount: number, more = {}) =>
      facts.push({ figure, amount, ...where, ...courierOf(0), ...more });
    const itemOf = (sizeId: number) => {
      const { productId, name } = sizes.find((size) => size.id === sizeId);
      return { product: String(productId), size: name.toLowerCase() };
    };

    const received = sum("advance", "online", "cash", "refund");
    const owes = sum(...CHARGES, "cancelled") - sum("advance", "online", "collected", "refund");
    note("received", received);
    note("withCouriers", sum("collected") - sum("cash"));
    note("refundsDue", Math.max(-owes, 0));
    note("gatewayFees", -sum("gateway-fee"));
    const fees = of("courier-fee", "cash-fee");
    for (const fee of fees) note("courierFees", -fee.amount, courierOf(fee.exchange));
    for (const { reference } of standing("online")) {
      note("paymentsWithoutFee", +!standing("gateway-fee").some((f) => f.reference === reference));
    }

    const hasShipped = sent[0].courier !== null;
    if (standing("cancelled").length > 0) continue;
    if (paymentMethod !== "cod" && received <= 0 && !hasShipped) continue;

    let kept = 0;
    for (const entry of of("goods", "returned", "written-off")) {
      const { kind, amount, quantity, sizeId, exchange } = entry;
      const pieces = kind === "goods" ? quantity : -quantity;
      const item = itemOf(sizeId);
      kept += pieces;
      note("pieces", pieces, item);
      if (kind === "goods") note(exchange ? "replacements" : "goods", amount, item);
      else note("returns", -amount, item);
      if (kind === "written-off") continue;
      const { cost } = sizes.find((size) => size.id === sizeId);
      note(cost === null ? "piecesWithoutCost" : "goodsCost", pieces * (cost ?? 1), item);
    }

    const asked = sent.some(({ state }) => OPEN.includes(state)) ? Math.floor(owes / 100) * 100 : 0;
    note("toCollect", Math.max(asked, 0));
    note("uncollected", owes > 0 ? owes - asked : 0);
    note("ordersWithoutAdvertCost", +(campaign === "puja"));
    for (const { state, exchange } of sent.filter(({ state }) => state !== "Cancelled")) {
      const paid = total(fees.filter((fee) => fee.exchange === exchange));
      note("parcelsWithoutFee", +(paid === 0), courierOf(exchange));
      const figure = { Delivered: "delivered", Returned: "refused" }[state as string];
      if (!figure) continue;
      note(figure, 1, courierOf(exchange));
      const held = own(lines).filter((line) => line.exchange === exchange);
      for (const by of ["product", "size"] as const) {
        const keys = new Set(held.map(({ sizeId }) => itemOf(sizeId)[by]));
        for (const key of keys) note(`${figure} holding`, 1, { [by]: key });
      }
    }

    if (kept === 0) {
      note("keptDelivery", sum(...CHARGES));
      continue;
    }
    note("orders", 1);
    note("openOrders", +!sent.some(({ state }) => state === "Delivered"));
    note("delivery", sum("delivery"));
    note("discounts", -sum("delivery-discount"));
    // The ledger has one discount for the order, and the lines say how it is shared.
    const vatIn = (amount: number) => Math.round((amount * vatRate) / (10_000 + vatRate));
    note("discounts", -sum("discount"));
    note("vat", vatIn(sum("goods", "returned", "written-off", "discount")));
    for (const { sizeId, quantity, returned, unitPrice, discount } of own(lines)) {
      const vat = vatIn((quantity - returned) * unitPrice - discount);
      for (const [figure, amount] of Object.entries({ discounts: discount, vat })) {
        note(figure, amount, itemOf(sizeId));
        note(figure, -amount);
      }
    }
  }
  return [...facts, ...ADVERTS];
}

const spent = (day: string, amount: number, campaign?: string): Fact => ({
  figure: "adverts",
  day: `2026-${day}`,
  amount,
  campaign,
});

/** What `liveOrders` spends, day by day. */
const ADVERTS = [
  spent("03-09", 14_287, "eid"),
  ...[10, 11, 12, 13, 14, 15].map((day) => spent(`03-${day}`, 14_286, "eid")),
  spent("03-31", 25_001, "no orders"),
  spent("04-01", 25_000, "no orders"),
  spent("03-13", 7_000),
];
