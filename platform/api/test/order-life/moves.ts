import { expect } from "vitest";
import { CLAIM_MOVES } from "./claim-moves";
import { type Item, type Model, sum } from "./model";

/** The raw material of one random move. */
export interface Dice {
  pick: number;
  amount: number;
  flag: boolean;
  items: Item[];
}

/** A call that is not one of the changes on the order's page. */
export interface Call {
  url: string;
  body: object;
}

/** A request, and what it does in the world if the shop accepts it. */
export interface Move {
  change: { action: string; [field: string]: unknown } | Call;
  /** `stored` is the ledger as it was, with the sizes that the page gives only in words. */
  happen?(after: any, stored: any[]): void;
  mayBeRefused?: boolean;
  /** Even if the page offers it. */
  isRefused?: boolean;
}

export type Maker = (model: Model, order: any, dice: Dice) => Move;

export const CITY_RATES = { 14: 80, 62: 130 };

const pickFrom = <T>(list: T[], { pick }: Dice) => list[pick % list.length]!;
const inState = (order: any, state: string) => order.parcels.filter((one) => one.state === state);
const upTo = (most: number, { amount, flag }: Dice) => (flag ? most : Math.min(amount, most));

/** Cash is collected at the door when, and only when, a parcel becomes Delivered. */
function collectAtDoors(model: Model, before: any, after: any) {
  const arrived = inState(after, "Delivered").filter(
    ({ exchange }) => before.parcels[exchange].state !== "Delivered",
  );
  model.pay("shopper", "courier", sum(arrived.map((parcel) => parcel.toCollect)));
}

const takeBack =
  (isExchange: boolean): Maker =>
  (model, order, dice) => {
    const out = order.lines.filter((line) => line.quantity > line.returned);
    const isWhole = dice.amount % 4 === 0;
    const lines = isWhole ? out : [pickFrom(out, dice)];
    const leaving = lines.map((line) => model.inLine(line).slice(0, isWhole ? undefined : 1));
    const returned = lines.map(({ id }, n) => ({
      lineId: id,
      quantity: leaving[n].length,
      restock: dice.flag,
    }));
    const replacements = isExchange ? dice.items : [];
    return {
      change: { action: "return", returned, replacements },
      happen(after) {
        model.swap(leaving.flat(), replacements, order.parcels.length);
        if (!dice.flag) model.writtenOff.push(...leaving.flat().map((piece) => piece.sizeId));
        if (model.pieces.length === 0) {
          const { charge, off } = model.delivery;
          const paid = Math.floor(0 - model.pockets.shopper);
          Object.assign(model.delivery, { charge: Math.min(charge - off, paid), off: 0 });
        }
        if (!isExchange) collectAtDoors(model, order, after);
      },
    };
  };

const edit: Maker = (model, order, { items, amount, flag }) => {
  const cityId = flag ? 76 - order.cityId : order.cityId;
  const deliveryCharge = amount % 3 === 0 ? amount % 70 : undefined;
  return {
    change: { action: "edit", lines: items, cityId, deliveryCharge, note: `v${order.version}` },
    happen() {
      const wanted = (sizeId) => items.find((item) => item.sizeId === sizeId)?.quantity ?? 0;
      const leaving = order.lines.flatMap((line) => model.inLine(line).slice(wanted(line.sizeId)));
      const coming = items.map((item) => ({
        ...item,
        quantity: Math.max(item.quantity - model.inLine({ ...item, exchange: 0 }).length, 0),
      }));
      model.swap(leaving, coming, 0);
      if (model.percent && model.subtotal !== order.subtotal) {
        model.spread(Math.floor((model.subtotal * model.percent) / 100));
      }

      const { delivery } = model;
      const isDue = flag || model.earns() !== model.earns(order.subtotal);
      const usual = model.earns() ? 0 : CITY_RATES[cityId];
      const staysFree = isDue && delivery.isFree && delivery.off === delivery.charge;
      if (isDue && !delivery.isSet) delivery.charge = usual;
      if (deliveryCharge !== undefined)
        Object.assign(delivery, { charge: deliveryCharge, isSet: deliveryCharge !== usual });
      delivery.off = staysFree ? delivery.charge : Math.min(delivery.off, delivery.charge);
    },
  };
};

const PIECES = ["goods", "returned", "written-off"];

/** Reverses an entry of these kinds, and expects just the entries that the page announced to go. */
const reverse =
  (isWanted: (kind: string) => boolean): Maker =>
  (model, order, dice) => {
    const standing = order.ledger.filter((one) => one.isReversible && isWanted(one.kind));
    const entry = pickFrom<any>(standing, dice) ?? { id: 0, takesAlong: [] };
    const ids = [entry.id, ...entry.takesAlong];
    const entries = order.ledger.filter(({ id }) => ids.includes(id));
    return {
      change: { action: "reverse", entryId: entry.id, reason: "A slip" },
      mayBeRefused: true,
      happen(after, stored) {
        const added = after.ledger.slice(order.ledger.length);
        expect(added.flatMap((one) => one.reverses ?? [])).toEqual(entries.map(({ id }) => id));
        let { goodsOff } = model;
        const delivery = { ...model.delivery };
        for (const { id, kind, amount } of entries) {
          if (kind === "discount") goodsOff += amount;
          else if (PIECES.includes(kind))
            unmove(
              model,
              stored.find((one) => one.id === id),
            );
          else undo(model, kind, amount);
        }
        const isPieces = PIECES.includes(entry.kind);
        const hasDiscount = entries.some(({ kind }) => kind === "discount");
        if (hasDiscount && !isPieces) model.percent = 0;
        const { step } = stored.find((one) => one.id === entry.id);
        const goesAlone =
          step === null || stored.some((one) => one.step === step && hasLeft(order, one));
        if (isPieces ? !goesAlone : hasDiscount) model.spread(goodsOff);
        if (isPieces) followAmount(model, order, delivery);
      },
    };
  };

/** Until it ships, an order that was promised free delivery is charged for the pieces that it has. */
function followAmount(model: Model, order: any, was: Model["delivery"]) {
  if (model.freeFrom === null || was.isSet || !["Pending", "Processing"].includes(order.status))
    return;
  if (model.delivery.charge === was.charge && model.earns() === model.earns(order.subtotal)) return;
  const charge = model.earns() ? 0 : CITY_RATES[order.cityId];
  const off = was.isFree && was.off === was.charge ? charge : Math.min(was.off, charge);
  model.delivery = { ...was, charge, off };
}

const hasLeft = (order: any, { kind, exchange }: any) =>
  kind === "goods" && exchange > 0 && order.parcels[exchange].courier !== null;

function unmove(model: Model, { kind, amount, quantity, sizeId, exchange }: any) {
  const count = Math.abs(quantity);
  if (amount > 0) model.swap(model.inLine({ sizeId, exchange }).slice(0, count), [], exchange);
  else model.swap([], [{ sizeId, price: -amount / 100 / count, quantity: count }], exchange);
  for (let n = 0; kind === "written-off" && n < count; n++) {
    model.writtenOff.splice(model.writtenOff.indexOf(sizeId), 1);
  }
}

function undo(model: Model, kind: string, amount: number) {
  const { delivery } = model;
  if (kind === "cancelled") model.isCancelled = false;
  else if (kind === "collected") model.pay("courier", "shopper", amount);
  else if (kind === "cash") model.pay("shop", "courier", amount);
  else if (kind.endsWith("-fee")) model.fees += amount;
  else if (kind === "delivery-discount") delivery.off += amount;
  else if (kind === "delivery")
    Object.assign(delivery, { charge: delivery.charge - amount, isSet: true });
  else model.pay("shop", "shopper", amount);
}

const plain =
  (action: string, fields = {}): Maker =>
  () => ({ change: { action, ...fields } });

export const MOVES: Record<string, Maker> = {
  ...CLAIM_MOVES,
  confirm: plain("confirm"),
  release: plain("release"),
  "switch-to-cash": plain("switch-to-cash"),
  note: plain("note", { text: "Called." }),
  edit,
  reverse: reverse(() => true),
  "reverse-goods": reverse((kind) => kind === "goods"),
  "reverse-return": reverse((kind) => kind === "returned" || kind === "written-off"),
  "reverse-cancellation": reverse((kind) => kind === "cancelled"),
  return: takeBack(false),
  exchange: takeBack(true),
  cancel: (model) => ({
    change: { action: "cancel" },
    happen: () => Object.assign(model, { isCancelled: true }),
  }),
  ship: (_, order, dice) => {
    const { exchange, number } = pickFrom<any>(inState(order, "Processing"), dice) ?? {};
    return {
      change: { action: "ship", exchange, courier: "Steadfast", consignment: `C${number}` },
    };
  },
  deliver: (model, order, dice) => {
    const { exchange, toCollect = 0 } = pickFrom<any>(inState(order, "Shipped"), dice) ?? {};
    const collected = dice.amount % 5 === 0 ? dice.amount : undefined;
    return {
      change: { action: "deliver", exchange, collected },
      happen: () => model.pay("shopper", "courier", collected ?? toCollect),
    };
  },
  adjust: (model, order, dice) => {
    const onGoods = Math.min(dice.amount, Math.floor(model.subtotal));
    const discount = onGoods + model.delivery.off;
    return {
      change: { action: "adjust", discount, paidInFull: dice.flag },
      happen() {
        if (discount !== order.discount) model.spread(onGoods);
        const total = model.subtotal - discount + model.delivery.charge;
        const paid = -model.pockets.shopper;
        const overpaid = Math.ceil(Math.max(paid - total, 0) - order.refundDue);
        const neverPaid = Math.max(Math.min(overpaid, model.pockets.courier, paid), 0);
        if (!dice.flag) model.pay("courier", "shopper", neverPaid);
      },
    };
  },
  advance: (model, order, dice) => {
    const amount = upTo(order.amountDue, dice) || 1;
    const reference = `T${order.id}-${order.version}`;
    return {
      change: { action: "advance", method: "bKash", amount, reference },
      // It might be the money of a claim that nobody has checked.
      isRefused: order.claimState === "open",
      happen: () => model.pay("shopper", "shop", amount),
    };
  },
  cash: (model, order, dice) => {
    const amount = upTo(order.withCourier || order.amountDue, dice) || 1;
    const fees = dice.amount % 2 === 0 ? { deliveryFee: 60, cashFee: 12.5 } : undefined;
    return {
      change: { action: "cash", method: "Cash", amount, ...fees },
      happen() {
        model.pay(order.withCourier > 0 ? "courier" : "shopper", "shop", amount);
        if (fees) model.fees += fees.deliveryFee + fees.cashFee;
      },
    };
  },
  refund: (model, order, dice) => {
    const amount = upTo(order.refundDue || -model.pockets.shopper, dice) || 1;
    return {
      change: { action: "refund", method: "bKash", amount },
      happen: () => model.pay("shop", "shopper", amount),
    };
  },
};
