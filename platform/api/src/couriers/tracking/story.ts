import type { Poisha } from "poshak/shared/contracts/money";
import type { ParcelNews, Progress } from "../service";

export type Outcome = Extract<
  Progress,
  "delivered" | "partly-delivered" | "coming-back" | "back" | "lost"
>;

export type Heard = Pick<ParcelNews, "progress" | "at" | "collected" | "payout"> & {
  heardAt: number;
};

/** What all the news of a consignment comes to, in whatever order it arrived. */
export interface Story {
  /** Whether the courier has had the parcel in its hands. */
  hasLeft: boolean;
  /** What happened at the door, if the shopper took anything. */
  taken: "delivered" | "partly-delivered" | null;
  /** What became of the goods that the shopper did not take. */
  rest: "coming-back" | "back" | "lost" | null;
  /** The courier has nothing more to tell. */
  isOver: boolean;
  outcome: Outcome | null;
  outcomeAt: number | null;
  /** What the courier says it collected, if it has said. */
  collected: Poisha | null;
  /** Only a payout has given that figure, and a payout may be short. */
  isFromPayout: boolean;
}

/** A delay proves nothing, since a pick-up can be delayed too. */
const IN_ITS_HANDS: Progress[] = ["picked-up", "in-transit", "out-for-delivery", "back", "lost"];

export const timeOf = ({ at, heardAt }: Heard): number => at ?? heardAt;

/** News of the same second is taken in this order. */
const USUAL_ORDER: (Progress | null)[] = [
  "booked",
  "picked-up",
  "in-transit",
  "out-for-delivery",
  "delayed",
  "lost",
  "delivered",
  "partly-delivered",
  "coming-back",
  "back",
  null,
];
const rankOf = ({ progress }: Heard): number => USUAL_ORDER.indexOf(progress);

export const inOrder = <News extends Heard>(news: News[]): News[] =>
  news.toSorted((one, other) => timeOf(one) - timeOf(other) || rankOf(one) - rankOf(other));

const saying =
  (...wanted: Progress[]) =>
  ({ progress }: Heard): boolean =>
    progress !== null && wanted.includes(progress);

const atTheDoor = saying("delivered", "partly-delivered");
const notTaken = saying("coming-back", "back", "lost");
const isPayout = ({ payout, collected }: Heard): boolean => payout !== null && collected !== null;

export function storyOf(heard: Heard[]): Story {
  const all = withoutOverturned(inOrder(heard));
  // A payout comes days later and knows only money, so it tells the outcome only if nothing else does.
  const reports = all.filter((one) => !isPayout(one));
  const told = reports.some((one) => atTheDoor(one) || notTaken(one)) ? reports : all;
  const door = told.findLast(atTheDoor);
  const taken = door ? (door.progress as Story["taken"]) : null;
  const since = told.slice(door ? told.indexOf(door) : 0);
  const end = since.find(saying("back")) ?? since.findLast(notTaken);
  const rest = end ? (end.progress as Story["rest"]) : null;

  const hasFigure = (one: Heard): boolean =>
    door ? atTheDoor(one) && one.collected !== null : notTaken(one) && Boolean(one.collected);
  const last = door ?? end;
  const paidOut = all.findLast(isPayout);
  const figure = last && (reports.findLast(hasFigure) ?? paidOut);
  return {
    hasLeft: Boolean(door || figure?.collected) || all.some(saying(...IN_ITS_HANDS)),
    taken,
    rest,
    isOver: rest === "back" || (taken === "delivered" && rest === null),
    outcome: taken === "partly-delivered" ? taken : (rest ?? taken),
    outcomeAt: last ? timeOf(last) : null,
    collected: figure?.collected ?? null,
    isFromPayout: figure !== undefined && figure === paidOut,
  };
}

/** A pick-up that was called off counts for nothing once it is asked for again, or made. */
export function withoutOverturned<News extends Heard>(ordered: News[]): News[] {
  const starts = [ordered.findLast(saying("booked")), ordered.find(saying("picked-up"))];
  const startedAt = Math.max(...starts.map((one) => one?.at ?? 0));
  return ordered.filter((one) => one.progress !== "coming-back" || timeOf(one) >= startedAt);
}
