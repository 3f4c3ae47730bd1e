import type { TrackedWay } from "poshak/shared/api/orders";
import type { Messages } from "../messages/en";

export interface Stop {
  title: string;
  text: string;
}

type Words = Record<string, string | undefined>;

/** Why a parcel is no longer on its way, where its status would mislead: Shipped, or Returned if lost. */
export function stopOf(
  parcel: TrackedWay & { status: string },
  { way }: Messages,
): Stop | undefined {
  const last = parcel.steps?.slice(-1)[0]?.step ?? "";
  const [title, text] = [way.steps, way.stopped].map((words: Words) => words[last]);
  const misleads = parcel.status === "Shipped" || (parcel.status === "Returned" && last === "lost");
  return misleads && title && text ? { title, text } : undefined;
}
