import type { TrackedWay } from "poshak/shared/api/orders";
import type { Messages } from "../messages/en";

export interface Stop {
  title: string;
  text: string;
}

type Words = Record<string, string | undefined>;

/** Why a parcel that still counts as Shipped is no longer on its way, if the courier has said so. */
export function stopOf(
  parcel: TrackedWay & { status: string },
  { way }: Messages,
): Stop | undefined {
  const last = parcel.steps?.slice(-1)[0]?.step ?? "";
  const [title, text] = [way.steps, way.stopped].map((words: Words) => words[last]);
  return parcel.status === "Shipped" && title && text ? { title, text } : undefined;
}
