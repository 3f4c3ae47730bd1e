import { expect } from "vitest";
import type { Stage } from "../stand-ins/courier-books";
import { COURIER_IDS, DAYS, MINUTE, type Month } from "./open-month";
import { numberOf, type Parcel, TAKA, wholeTaka } from "./purchase";
import { afterDelivery, countGoods, piecesIn } from "./returns";

/** Fewer than the 30 after which the first would be asked about again. */
const MOST_MINUTES = 25;
const HAGGLED = 50 * TAKA;

/** Moves a parcel in its courier's books. Says whether the webhook was lost. */
async function move(month: Month, parcel: Parcel, stage: Stage, collected?: number) {
  const { dice } = month;
  const courier = month[parcel.courier!];
  const before = courier.webhooks.length;
  await courier.move(parcel.carried!.consignment, stage, { webhooks: 0, collected });
  const event = courier.webhooks[before];
  if (!event) return false;
  const send = async () => expect((await courier.sendWebhook(event)).status).toBeLessThan(300);

  // Asking gives no amount, so until the count nothing else could tell the shop what was paid.
  const isOnlyWord = stage === "partly-delivered" && month.day > DAYS - 3;
  if (!isOnlyWord && dice.happens("webhook lost")) return true;
  if (!isOnlyWord && dice.happens("webhook overtaken")) month.stuck.push(send);
  else await send();
  if (dice.happens("webhook repeated")) month.stuck.push(send);
  return false;
}

/** Up to two days late, and the newest first. */
export async function sendStuckWebhooks({ stuck, day }: Month) {
  if (day % 3 === 0) for (const send of stuck.splice(0).reverse()) await send();
}

export async function pickUp(month: Month, parcel: Parcel) {
  parcel.state = "on the way";
  await move(month, parcel, "picked-up");
  month.inDays(1, () => move(month, parcel, "in-transit"));
  month.inDays(month.dice.between(1, 4), () => reachDoor(month, parcel));
}

async function reachDoor(month: Month, parcel: Parcel) {
  const { dice } = month;
  const { purchase } = parcel;
  const pieces = piecesIn(parcel);
  const due = wholeTaka(Math.max(purchase.owed, 0));
  expect(parcel.carried!.toCollect, `What ${numberOf(parcel)} asks for`).toBe(due);
  const bringBack = (goods: typeof pieces) =>
    month.inDays(dice.between(1, 2), async () => {
      await move(month, parcel, "back");
      await countGoods(month, parcel, goods);
    });

  if (dice.happens("parcel refused")) {
    await move(month, parcel, "coming-back");
    return bringBack(pieces);
  }
  parcel.state = "delivered";
  parcel.deliveredAt = month.api.now();
  const { line } = dice.pick(pieces);
  const forTheRest = wholeTaka(purchase.owed - purchase.worthOfOne(line));
  const hasSeveral = pieces.length > 1 || line.kept > 1;
  if (hasSeveral && forTheRest > 0 && dice.happens("parcel delivered in part")) {
    parcel.paidAtDoor = forTheRest;
    await move(month, parcel, "partly-delivered", forTheRest);
    return bringBack([{ line, quantity: 1 }]);
  }
  if (due > HAGGLED && dice.happens("less paid at the door")) return haggle(month, parcel, due);
  parcel.paidAtDoor = due;
  dice.note("parcel delivered");
  if (await move(month, parcel, "delivered")) dice.note("delivery learnt by asking");
  month.inDays(dice.between(1, 4), () => afterDelivery(month, parcel));
}

/** The rider takes less than was asked. The shop holds the order, and staff let the rest go. */
async function haggle(month: Month, parcel: Parcel, due: number) {
  parcel.paidAtDoor = due - HAGGLED;
  const { consignment } = parcel.carried!;
  await month[parcel.courier!].move(consignment, "delivered", { collected: parcel.paidAtDoor });
  await month.change(await month.read(parcel.purchase), { action: "release" });
}

/** Runs the polling job, a minute apart, for long enough to ask about every parcel once. */
export async function askCouriers(month: Month) {
  const most = Math.max(...COURIER_IDS.map((id) => month[id].parcels.length));
  for (let minute = 0; minute < Math.min(most / 60, MOST_MINUTES); minute++) {
    month.api.clock.now += MINUTE;
    await month.api.jobs.run("follow-parcels");
  }
}
