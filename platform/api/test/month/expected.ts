import type { Breakdown, Figures } from "@poshak/admin-contracts/reports";
import { COURIERS, type Month } from "./open-month";
import { ADVERTS } from "./owner";
import { type Parcel, type Purchase, sum, TAKA, VAT_PERCENT } from "./purchase";

export const COUNTS = [
  "orders",
  "pieces",
  "openOrders",
  "piecesWithoutCost",
  "parcelsWithoutFee",
  "paymentsWithoutFee",
  "ordersWithoutAdvertCost",
] as const;
const AMOUNTS = [
  ...["goods", "discounts", "returns", "replacements", "delivery", "keptDelivery"],
  ...["uncollected", "vat", "goodsCost", "courierFees", "gatewayFees", "adverts"],
  ...["received", "withCouriers", "toCollect", "refundsDue"],
] as const;

/** Something that adds to a report, with the day and the rows that it belongs to. */
export type Fact = Partial<Figures> & { day: number } & { [By in Breakdown]?: string | undefined };

/** The figures of some facts, in poisha. */
export function figuresOf(facts: Fact[]): Figures {
  const names = [...COUNTS, ...AMOUNTS];
  const sums = names.map((name) => [name, sum(facts, (fact) => fact[name] ?? 0)]);
  const all = Object.fromEntries(sums) as Figures;
  const sales = all.goods - all.discounts - all.returns + all.replacements + all.delivery;
  const costs = all.vat + all.goodsCost + all.courierFees + all.gatewayFees + all.adverts;
  return { ...all, sales, profit: sales + all.keptDelivery - all.uncollected - costs };
}

export const poisha = (taka: unknown) => Math.round(Number(taka) * TAKA);
const vatIn = (amount: number) => Math.round((amount * VAT_PERCENT) / (100 + VAT_PERCENT));

export const courierOf = ({ state, courier }: Parcel) =>
  state === "in the shop" ? undefined : COURIERS[courier!];

/** A parcel's money, as its courier's own books have it. */
export function settlementOf(month: Month, { courier, carried }: Parcel) {
  const payout = courier && month[courier].payouts.find((one) => one.reference === carried?.payout);
  const line = payout?.lines.find(({ parcel }) => parcel === carried);
  const { collected: cash = 0, deliveryFee = 0, cashFee = 0 } = line ?? {};
  return { cash, deliveryFee, cashFee, held: (carried?.collected ?? 0) - cash, isPaid: !!line };
}

/** What the gateway kept, if it has said. */
export function gatewayFeeOf({ transaction }: Purchase) {
  return transaction?.store_amount
    ? poisha(transaction.amount) - poisha(transaction.store_amount)
    : 0;
}

export function factsOf(month: Month, purchase: Purchase): Fact[] {
  const { day, campaign, district, parcels, owed, isSale, transaction } = purchase;
  const where = { day, campaign, district: district.name, courier: courierOf(parcels[0]!) };
  const money = parcels.flatMap((parcel): Fact[] => {
    const { cash, deliveryFee, cashFee, held, isPaid } = settlementOf(month, parcel);
    const fees = { courierFees: deliveryFee + cashFee, parcelsWithoutFee: +(isSale && !isPaid) };
    return [
      { ...where, received: cash, withCouriers: held },
      { ...where, courier: courierOf(parcel), ...fees },
    ];
  });
  money.push({
    ...where,
    received: purchase.transferred,
    refundsDue: Math.max(-owed, 0),
    gatewayFees: gatewayFeeOf(purchase),
    paymentsWithoutFee: +(transaction?.store_amount === ""),
  });
  if (!isSale) return money;

  const lines = purchase.lines.map(({ item, parcel, cost, sent, kept, damaged, discount }) => ({
    ...where,
    product: item.product,
    size: item.size,
    pieces: kept,
    [parcel.exchange ? "replacements" : "goods"]: sent * item.price,
    returns: (sent - kept) * item.price,
    discounts: discount,
    vat: vatIn(kept * item.price - discount),
    goodsCost: (kept + damaged) * (cost ?? 0),
    piecesWithoutCost: cost === null ? kept + damaged : 0,
  }));
  const debt = Math.max(owed, 0);
  const uncollected = purchase.hasOpenParcel ? debt % TAKA : debt;
  const order = {
    ...where,
    uncollected,
    toCollect: debt - uncollected,
    ordersWithoutAdvertCost: +ADVERTS.every((one) => campaign && one.campaign !== campaign),
  };
  if (purchase.goods === 0) return [...money, ...lines, { ...order, keptDelivery: purchase.total }];
  const sale = {
    orders: 1,
    openOrders: +parcels.every(({ state }) => state !== "delivered"),
    delivery: purchase.delivery,
    discounts: purchase.deliveryDiscount,
    vat: vatIn(purchase.goods - purchase.goodsDiscount) - sum(lines, ({ vat }) => vat),
  };
  return [...money, ...lines, { ...order, ...sale }];
}

/** The odd poisha of a span go to its first days. */
const advertFacts = (): Fact[] =>
  ADVERTS.flatMap(({ campaign, first, last, amount }) => {
    const length = last - first + 1;
    return Array.from({ length }, (_, at) => ({
      day: first + at,
      campaign,
      adverts: Math.floor(amount / length) + +(at < amount % length),
    }));
  });

export const allFacts = (month: Month): Fact[] => [
  ...month.all().flatMap((purchase) => factsOf(month, purchase)),
  ...advertFacts(),
];
