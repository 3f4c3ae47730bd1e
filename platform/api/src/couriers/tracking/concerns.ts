import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { flagOrder } from "../../orders/flag-order";
import { recordTouched } from "../../orders/record-touched";
import { readScene, type Scene } from "./scene";
import type { Trail } from "./tables";
import { setTrail } from "./trails";

/** Something for staff to see to. Each `key` goes before them once for a trail. */
export interface Concern {
  key: string;
  reason: string;
}

const IF_EXCHANGED =
  "If it is bringing back the pieces that were replaced, do not count them again.";

const calledOff = ({ courier, number }: Scene): string =>
  `${courier} cancelled ${number} without saying that it was picked up. If you still have it, book it again or cancel the order.`;

/** The order's hold, less the doubt about whether its parcel was picked up. */
export function holdOncePickedUp(scene: Scene): string | null {
  return scene.order.attention?.replace(calledOff(scene), "").trim() || null;
}

/** Where the courier's story contradicts the shop's, as the shop stood when the news came. */
export function concernsAbout(scene: Scene): Concern[] {
  const { story, order, parcel, courier, number, isCounted } = scene;
  const { hasLeft, taken, rest } = story;
  if (!scene.isCurrent || parcel.state === "Cancelled" || parcel.state === "Pending") {
    return wentAhead(scene);
  }
  const isWaiting = parcel.state === "Processing";
  const isHeld = holdOncePickedUp(scene) !== null || order.claimState === "open";
  const wasDelivered = taken ? taken === "delivered" : parcel.state === "Delivered";
  const reasons = {
    held:
      isWaiting &&
      hasLeft &&
      isHeld &&
      `${courier} picked up ${number} while the order was waiting to be checked.`,
    "called-off": isWaiting && !hasLeft && rest !== null && calledOff(scene),
    "taken-back":
      parcel.state === "Returned" &&
      taken !== null &&
      rest === null &&
      `${courier} says that the customer received ${number}, which was taken back as refused. Check the stock, and reverse the return if it was a mistake.`,
    undelivered:
      wasDelivered &&
      !isCounted &&
      (rest === "coming-back" || rest === "back") &&
      `${number} was delivered, but ${courier} now says that it was cancelled or returned. ${parcel.exchange > 0 ? IF_EXCHANGED : "Ask them where the goods and the money are."}`,
    lost:
      rest === "lost" &&
      parcel.state !== "Returned" &&
      `${courier} says that ${number} is lost or damaged. Claim for it, and write off what does not come back.`,
  };
  return Object.entries(reasons).flatMap(([key, reason]) => (reason ? { key, reason } : []));
}

/** The courier carried a parcel that the shop had called off. */
function wentAhead({ story, order, courier, number, consignment }: Scene): Concern[] {
  const why = order.status === "Cancelled" ? "the order was cancelled" : "it was called off";
  const what = `${number}${consignment && ` (${consignment})`}, though ${why}`;
  if (story.taken) {
    const reason = `${courier} delivered ${what}. Put the order and the stock right.`;
    return [{ key: "went-ahead", reason }];
  }
  if (!story.hasLeft || story.rest === "coming-back" || story.rest === "back") return [];
  return [{ key: "picked-up", reason: `${courier} picked up ${what}. Ask them to bring it back.` }];
}

/** Puts a locked order on hold for whichever of these staff have yet to be told of. */
export async function raise(
  trx: Database,
  trail: Trail,
  concerns: Concern[],
  by: By,
): Promise<void> {
  const raised = trail.raised.split(" ");
  const fresh = concerns.filter(({ key }) => !raised.includes(key));
  if (fresh.length === 0) return;
  const { order } = await readScene(trx, trail);
  await flagOrder(trx, order, fresh.map(({ reason }) => reason).join(" "), by);
  await recordTouched(trx, order, ["state"]);
  await setTrail(trx, trail, { raised: [...raised, ...fresh.map(({ key }) => key)].join(" ") });
}
