import { refundDue } from "@poshak/admin-contracts/order-balance";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { collectedEntry } from "../../orders/collected";
import { enter } from "../../orders/ledger";
import { moneyText } from "../../orders/money-text";
import { handOver } from "../../orders/move-parcel";
import { deliveryPaidAtTheDoor } from "../../orders/paid-at-the-door";
import { setParcel } from "../../orders/parcels";
import { saveOrder } from "../../orders/save-order";
import type { Concern } from "./concerns";
import type { Scene } from "./scene";
import { setTrail } from "./trails";

/**
 * Brings the ledger to the courier's figure for a parcel. Only the difference is ever entered, so
 * it does not matter whether staff, a webhook or a payout spoke first.
 */
export async function followMoney(trx: Database, scene: Scene, by: By): Promise<Concern[]> {
  const { story, trail, parcel } = scene;
  const { taken, collected } = story;
  if (collected !== null) await setTrail(trx, trail, { collected });
  // With no figure, only the count can tell what a part delivery was worth.
  const isSettled = taken === "delivered" || (taken !== null && collected !== null);
  if (parcel.state === "Shipped" && isSettled) return deliver(trx, scene, by);

  // A short payout is for the payout to list. It does not mean that the shopper paid less.
  const isMerelyPaidOut = story.isFromPayout && taken === "delivered";
  if (collected === null || (isMerelyPaidOut && parcel.state === "Delivered")) return [];
  return collected === trail.collected ? [] : correctTo(trx, scene, collected, by);
}

async function deliver(trx: Database, scene: Scene, by: By): Promise<Concern[]> {
  const { order, parcel, story, entered, courier, number } = scene;
  const expected = entered + parcel.toCollect;
  const said = story.collected ?? expected;
  const collected = Math.max(said, entered - order.withCourier);
  await handOver(trx, order, parcel, collected - entered, by);
  await setParcel(trx, parcel, { toCollect: collected });

  const isWhole = story.taken === "delivered";
  const what = isWhole ? number : `part of ${number}`;
  const money = collected > 0 ? `, and collected ${moneyText(collected)}` : "";
  await saveOrder(trx, order, { text: `${courier} delivered ${what}${money}.` }, by);
  return isWhole && said !== expected ? [differs(scene, said, expected)] : [];
}

/** What the courier has already paid out cannot be taken off again. */
export async function correctTo(
  trx: Database,
  scene: Scene,
  said: Poisha,
  by: By,
): Promise<Concern[]> {
  const { order, parcel, story, entered, courier, number } = scene;
  if (said === entered) return [];
  const change = Math.max(said - entered, -order.withCourier);
  if (change === 0) return [differs(scene, said, entered)];

  const charge = deliveryPaidAtTheDoor(order, scene.ledger, story.taken ? 0 : change);
  const kept = charge.amount;
  await enter(trx, order, [collectedEntry(parcel, change), charge], by);
  // An open parcel's amount falls by itself, but would bring a reminder to tell the courier.
  const open = parcel.state === "Shipped" ? Math.max(parcel.toCollect - change, 0) : 0;
  await setParcel(trx, parcel, {
    toCollect: parcel.state === "Delivered" ? entered + change : open,
  });
  const text = [
    `${courier} collected ${moneyText(said)} for ${number}.`,
    kept > 0 && `The shop keeps ${moneyText(kept)} for delivery.`,
  ];
  const saved = await saveOrder(trx, order, { text: text.filter(Boolean).join(" ") }, by);

  const isExplained = parcel.state !== "Delivered" && refundDue(saved) <= refundDue(order);
  return isExplained ? [] : [differs(scene, said, entered)];
}

function differs({ courier, number }: Scene, said: Poisha, expected: Poisha): Concern {
  const amounts = `${moneyText(said)} for ${number}, not ${moneyText(expected)}`;
  return { key: `collected-${said}`, reason: `${courier} says that it collected ${amounts}.` };
}

/** Money for a consignment that was called off is entered under its number, apart from the parcel's own. */
export async function followStrayMoney(trx: Database, scene: Scene, by: By): Promise<Concern[]> {
  const { trail, story, order, parcel, courier, consignment } = scene;
  if (isItsOwnDelivery(scene)) return [];
  const isWhole = story.taken === "delivered";
  // As for a parcel's own number, a short payout does not mean that the shopper paid less.
  if (isWhole && story.isFromPayout && trail.collected !== null) return [];
  const assumed = trail.collected ?? scene.booking?.toCollect ?? null;
  const said = story.collected ?? (isWhole ? assumed : null);
  const change = Math.max((said ?? 0) - (trail.collected ?? 0), -order.withCourier);
  if (said === null || change === 0) return [];
  const entry = {
    ...collectedEntry(parcel, change),
    method: courier,
    reference: trail.consignment,
  };
  await enter(trx, order, [entry], by);
  await setTrail(trx, trail, { collected: said });
  const text = `${courier} collected ${moneyText(said)} for consignment ${consignment}.`;
  await saveOrder(trx, order, { text }, by);
  return [];
}

/** Editing a delivered parcel's shipment calls its booking off, but its money is entered already. */
function isItsOwnDelivery({ trail, parcel }: Scene): boolean {
  const wasAssumed = trail.outcome === "delivered" && trail.collected === null;
  const hasItsNumber = parcel.consignment?.toLowerCase() === trail.consignment;
  return parcel.state === "Delivered" && (wasAssumed || hasItsNumber);
}
