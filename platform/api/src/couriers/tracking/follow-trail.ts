import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { shipParcel } from "../../orders/move-parcel";
import { recordTouched } from "../../orders/record-touched";
import { saveOrder } from "../../orders/save-order";
import { concernsAbout, holdOncePickedUp, raise } from "./concerns";
import { followMoney, followStrayMoney } from "./follow-money";
import { readScene, type Scene } from "./scene";
import type { Trail } from "./tables";
import { setTrail } from "./trails";

/** Brings a locked order into line with all the news on a trail. Doing so twice changes nothing. */
export async function followTrail(trx: Database, trail: Trail, by: By): Promise<void> {
  const before = await readScene(trx, trail);
  const { story, isCurrent } = before;
  const ships = isCurrent && story.hasLeft && before.parcel.state === "Processing";
  if (ships) await ship(trx, before, by);

  const scene = ships ? await readScene(trx, trail) : before;
  const aboutMoney = await (isCurrent ? followMoney : followStrayMoney)(trx, scene, by);
  await recordTouched(trx, scene.order, ["state", "money"]);
  await raise(trx, trail, [...concernsAbout(before), ...aboutMoney], by);

  const { outcome, outcomeAt, isOver } = story;
  const isBack = Number(story.rest === "back");
  await setTrail(trx, trail, { outcome, outcomeAt, isBack, ...(isOver && { askAt: null }) });
}

/** A parcel that has already been to the door ships quietly, since it is no longer on its way. */
async function ship(trx: Database, scene: Scene, by: By): Promise<void> {
  const { order, parcel, courier, consignment, story } = scene;
  const change = { action: "ship", exchange: parcel.exchange, courier, consignment } as const;
  const quietly = Boolean(by.quietly) || story.outcome !== null;
  const shipped = await shipParcel(trx, order, change, { ...by, quietly });
  const attention = holdOncePickedUp({ ...scene, order: shipped });
  if (attention !== shipped.attention) {
    const text = `${scene.number} was picked up after all.`;
    await saveOrder(trx, shipped, { attention, text }, by);
  }
  await recordTouched(trx, order, ["state", "shipment"]);
}
