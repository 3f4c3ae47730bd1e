import { shopperPaid } from "@poshak/admin-contracts/order-balance";
import type { Reversal } from "@poshak/admin-contracts/order-changes";
import { chargesAfter, spreadOver } from "@poshak/admin-contracts/order-charges";
import { CHARGE_KINDS, ENTRY_NAMES, FEE_KINDS } from "@poshak/admin-contracts/order-terms";
import { refundsUnderWay } from "@poshak/admin-contracts/payments";
import { notFound, Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { By } from "../orders/acting-as";
import { chargeOrder, saveShares } from "../orders/charge-order";
import { enter, figuresOf, oppositeOf, readLedger, stands } from "../orders/ledger";
import { moneyText } from "../orders/money-text";
import { readLines } from "../orders/order-lines";
import { restoredSince } from "../orders/paid-at-the-door";
import { readParcels, setParcel } from "../orders/parcels";
import { saveOrder } from "../orders/save-order";
import type { Entry, Figures, Order, Parcel } from "../orders/tables";
import { onlinePayments } from "../payments/refunds/online-payments";
import { reopenClaim } from "../payments/send-money/follow-ledger";
import { followFreeDelivery } from "./follow-free-delivery";
import { reopenOrder } from "./reopen-order";
import { unmovePieces } from "./unmove-pieces";

const isPieces = ({ quantity }: Entry): boolean => quantity !== null;

/**
 * The entries that are reversed when this one is, or nothing if it goes alone. Pieces take their
 * whole edit, return or exchange along, unless its replacement has left the shop. A payout or an
 * adjustment takes along what it implied about the courier's collection, and a payout its fees.
 */
export function wholeStep(entry: Entry, ledger: Entry[], parcels: Parcel[]): Entry[] | undefined {
  const isFee = FEE_KINDS.some((kind) => kind === entry.kind);
  if (entry.step === null || entry.kind === "collected" || isFee) return undefined;
  const step = ledger.filter((one) => one.step === entry.step);
  const hasLeft = ({ kind, exchange }: Entry): boolean =>
    kind === "goods" &&
    parcels.some((one) => one.exchange > 0 && one.exchange === exchange && one.courier !== null);
  if (step.some(hasLeft) || (!isPieces(entry) && step.some(isPieces))) return undefined;
  const restored = isPieces(entry) ? restoredSince(step, ledger) : [];
  return [...step, ...restored].filter((one) => stands(one, ledger));
}

/** Undoes an entry, and any that came with it, by adding their opposites. All stay in the ledger. */
export async function reverseEntry(
  trx: Database,
  order: Order,
  { entryId, reason }: Reversal,
  by: By,
): Promise<Order> {
  const ledger = await readLedger(trx, order.id);
  const entry = ledger.find(({ id }) => id === entryId);
  if (!entry) throw notFound("This entry");
  const parcels = await readParcels(trx, order.id);
  const step = wholeStep(entry, ledger, parcels);
  const undone = step ?? [entry];
  const opposites = undone.map((one) => oppositeOf(one, reason));
  const after = figuresOf([...ledger, ...opposites]);
  // Pieces that go alone have no entry for their share of the discount, so it follows the rules.
  const followsRules = isPieces(entry) && !step;
  const obstacle =
    whyNotThis(order, entry, ledger) ??
    whyNotTheMoney(after, refundsUnderWay(await onlinePayments(trx, order.id))) ??
    (followsRules ? undefined : whyNotTheDiscount(after));
  if (obstacle) throw new Refusal("not-allowed", obstacle);

  await enter(trx, order, opposites, by);
  const names = undone.map(
    ({ kind, amount }) => `“${ENTRY_NAMES[kind]}”, ${moneyText(Math.abs(amount))}`,
  );
  const said = `Reversed ${names.join("; ")}. Reason: “${reason}”.`;
  if (entry.kind === "cancelled") return reopenOrder(trx, order, said, by);

  for (const parcel of parcels.filter((one) => step && one.deliveredIn === entry.step)) {
    await setParcel(trx, parcel, { state: "Shipped", deliveredAt: null, deliveredIn: null });
  }
  const before = await readLines(trx, order.id);
  const outcomes = isPieces(entry)
    ? await unmovePieces(trx, order, undone.filter(isPieces), by)
    : [];
  const lines = await readLines(trx, order.id);
  const has = (kind: Entry["kind"]): boolean => undone.some((one) => one.kind === kind);
  if (followsRules) {
    await chargeOrder(
      trx,
      order,
      { ...chargesAfter(order, before, lines), lines, note: reason },
      by,
    );
  } else if (isPieces(entry) || has("discount")) {
    await saveShares(trx, lines, spreadOver(lines, after.discount - after.deliveryDiscount));
  }

  const hasFollowed = isPieces(entry) && (await followFreeDelivery(trx, order, reason, by));
  const patch = {
    ...(await reopenClaim(trx, order, entry)),
    deliveryIsSet: has("delivery") && !hasFollowed ? 1 : order.deliveryIsSet,
    discountPercent: has("discount") && !isPieces(entry) ? 0 : order.discountPercent,
  };
  return saveOrder(trx, order, { ...patch, text: [...outcomes, said].join(" ") }, by);
}

function whyNotThis(order: Order, entry: Entry, ledger: Entry[]): string | undefined {
  if (!stands(entry, ledger)) return "This entry has been reversed, or is itself a reversal.";
  const isCharge = CHARGE_KINDS.some((kind) => kind === entry.kind);
  return isCharge && order.status === "Cancelled"
    ? "Nobody owes a cancelled order's charges. To change them, reverse the cancellation first."
    : undefined;
}

/** Another entry may rest on this one, as a refund does on a payment. */
function whyNotTheMoney(after: Figures, refundsUnderWay: number): string | undefined {
  if (after.withCourier < 0) return "The courier has paid this out. Reverse that payment first.";
  return shopperPaid(after) < refundsUnderWay
    ? "This money has been refunded. Reverse the refund first."
    : undefined;
}

function whyNotTheDiscount(after: Figures): string | undefined {
  const onGoods = after.discount - after.deliveryDiscount;
  const fits = (part: number, whole: number): boolean => part >= 0 && part <= whole;
  if (fits(onGoods, after.subtotal) && fits(after.deliveryDiscount, after.deliveryCharge)) {
    return undefined;
  }
  return "The discount would no longer fit the charges. Reverse or change the later entries first.";
}
