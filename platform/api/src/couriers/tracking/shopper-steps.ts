import type { Database } from "../../kernel/tables";
import type { Parcel } from "../../orders/tables";
import type { Progress } from "../service";
import { type Heard, inOrder, storyOf, timeOf, withoutOverturned } from "./story";
import { currentTrails, newsOn } from "./trails";

export interface Step {
  step: Progress;
  at: number;
}

/** What anybody with the tracking id may know of a parcel's way. It has none of the courier's words. */
export interface Way {
  /** Oldest first. */
  steps: Step[];
  url: string | undefined;
}

const BEFORE_THE_DOOR: (Progress | null)[] = [
  "booked",
  "picked-up",
  "in-transit",
  "out-for-delivery",
  "delayed",
];
const MOST_STEPS = 12;

export async function readWay(db: Database, parcel: Parcel): Promise<Way> {
  if (parcel.courier === null) return { steps: [], url: undefined };
  const trail = await currentTrails(db)
    .select(["trails.id", "isDismissed"])
    .where("parcelId", "=", parcel.id)
    .orderBy("trails.id", "desc")
    .executeTakeFirst();
  const booking = await db
    .selectFrom("bookings")
    .select("trackingUrl")
    .where("parcelId", "=", parcel.id)
    .where("consignment", "=", parcel.consignment)
    .executeTakeFirst();
  const url = booking?.trackingUrl?.startsWith("https://") ? booking.trackingUrl : undefined;
  const steps = trail ? stepsOf(await newsOn(db, trail), parcel) : [];
  const last = steps.at(-1);
  if (last && trail?.isDismissed) last.step = "delivered";
  if (parcel.lostAt !== null && last?.step !== "lost")
    steps.push({ step: "lost", at: parcel.lostAt });
  return { steps, url };
}

/** Where staff have recorded another ending than the courier's, theirs is the one that is told. */
function stepsOf(heard: Heard[], parcel: Pick<Parcel, "state" | "deliveredAt">): Step[] {
  const news = withoutOverturned(inOrder(heard));
  const { taken, rest } = storyOf(news);
  if (parcel.state === "Returned" && (taken || !rest)) return [];
  const last = taken ?? (parcel.deliveredAt === null ? rest : "delivered");
  const endings: (Progress | null)[] = last === "back" ? ["coming-back", last] : [last];

  const end = news.findIndex(({ progress }) => progress && !BEFORE_THE_DOOR.includes(progress));
  const steps: Step[] = [];
  for (const one of end < 0 ? news : news.slice(0, end)) {
    const { progress: step } = one;
    // An answer to a question has no time of its own, and may only repeat an older status.
    const earlier = one.at === null ? steps : steps.slice(-1);
    const isNew = !earlier.some((other) => other.step === step);
    const isTooLate = step === "booked" && steps.length > 0;
    if (step && isNew && !isTooLate) steps.push({ step, at: shownTime(one) });
  }
  for (const step of endings) {
    const told = news.find(({ progress }) => progress === step);
    const at = told ? shownTime(told) : parcel.deliveredAt;
    if (step && at !== null && (told || steps.length > 0)) steps.push({ step, at });
  }
  return steps.slice(-MOST_STEPS);
}

/** A courier's clock may run ahead. */
const shownTime = (news: Heard): number => Math.min(timeOf(news), news.heardAt);
