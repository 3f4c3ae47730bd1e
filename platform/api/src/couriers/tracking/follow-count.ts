import { amountDue, refundDue } from "@poshak/admin-contracts/order-balance";
import { isOpen } from "@poshak/admin-contracts/parcel";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { moneyText } from "../../orders/money-text";
import { setParcel } from "../../orders/parcels";
import type { Order } from "../../orders/tables";
import { type Concern, raise } from "./concerns";
import { correctTo } from "./follow-money";
import { readScene, type Scene } from "./scene";
import { parcelsToCount } from "./to-count";
import { currentTrails } from "./trails";

/** Has staff's return taken, and then holds it against what the courier said of the same parcels. */
export async function withCount(
  trx: Database,
  order: Order,
  by: By,
  takeReturn: (isLost: boolean) => Promise<unknown>,
): Promise<void> {
  const waiting = await parcelsToCount(trx).where("parcels.orderId", "=", order.id).execute();
  await takeReturn(waiting.length > 0 && waiting.every(({ outcome }) => outcome === "lost"));
  for (const { id } of waiting) {
    const trail = await currentTrails(trx)
      .selectAll("trails")
      .where("trails.id", "=", id)
      .executeTakeFirstOrThrow();
    const scene = await readScene(trx, trail);
    const { parcel, story } = scene;
    if (parcel.state !== "Delivered" || !scene.isCounted) continue;
    // A return of part of a parcel takes the rest as paid for, but the courier's figure is better.
    const isAssumed = parcel.deliveredIn === order.version + 1;
    if (isAssumed && story.collected !== null) {
      await setParcel(trx, parcel, { toCollect: scene.entered });
      await correctTo(trx, scene, story.collected, by);
    }
    await raise(trx, trail, doubtsAbout(await readScene(trx, trail)), by);
  }
}

function doubtsAbout({ story, order, parcels, entered, courier, number }: Scene): Concern[] {
  const key = "count";
  if (story.taken === null && !story.collected) {
    const reason = `${courier} says that none of ${number} was delivered, but only part of it was counted. Ask them for the rest, or its price.`;
    return [{ key, reason }];
  }
  const stillToCollect = parcels.filter(isOpen).reduce((sum, one) => sum + one.toCollect, 0);
  const short = amountDue(order) - stillToCollect;
  const over = Math.min(refundDue(order), entered);
  if (story.taken === "delivered" || (short <= 0 && over === 0)) return [];
  const gap = short > 0 ? `${moneyText(short)} less` : `${moneyText(over)} more`;
  const reason = `${courier} collected ${moneyText(entered)} for ${number}, which is ${gap} than was due for what the customer kept.`;
  return [{ key, reason }];
}
