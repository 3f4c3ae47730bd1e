import type { AdminParcel } from "@poshak/admin-contracts/orders";
import type { Scanned } from "@poshak/admin-contracts/packing";
import { whatHappened } from "../../tracking/wording";

/** One code that was read on this screen, and what came of it. */
export interface Scan {
  id: number;
  code: string;
  /** Undefined until the shop has answered. */
  found?: Scanned[];
  /** Why the look-up, or the last change, failed. */
  failure?: string;
  /** What was done to its parcel on this screen. */
  done?: "Handed over" | "Taken back";
  /** Its parcel had been dealt with when it was scanned again. */
  isRepeat?: boolean;
}

export interface Verdict {
  tone: "neutral" | "success" | "warning" | "danger";
  title: string;
  text?: string;
}

/** Its parcel, unless the code stands for none or for several. */
export function parcelOf({ found }: Scan): Scanned | undefined {
  return found?.length === 1 ? found[0] : undefined;
}

export function isFreeToLeave({ state, stop, oldLabel }: Scanned): boolean {
  return state === "Processing" && !stop && !oldLabel;
}

/** Earlier tries of its code that came to nothing give way. One that still waits its turn stays. */
export function withNew(scans: Scan[], added: Scan): Scan[] {
  const cameToNothing = (scan: Scan): boolean =>
    (scan.found ?? scan.failure) !== undefined && !parcelOf(scan);
  return [added, ...scans.filter((scan) => scan.code !== added.code || !cameToNothing(scan))];
}

/** Brings a scan up to date. An earlier one of the same parcel gives way, so each is listed once. */
export function withFound(scans: Scan[], id: number, found: Scanned[]): Scan[] {
  const parcel = parcelOf({ id, code: "", found });
  const isSame = (scan: Scan): boolean =>
    parcel !== undefined && parcelOf(scan)?.label.number === parcel.label.number;
  const earlier = scans.find((scan) => scan.id !== id && isSame(scan));
  const done = earlier && parcelOf(earlier)?.state === parcel?.state ? earlier.done : undefined;
  return scans
    .filter((scan) => scan !== earlier)
    .map((scan) =>
      scan.id === id ? { ...scan, found, ...(done && { done, isRepeat: true }) } : scan,
    );
}

export function verdictOf(scan: Scan): Verdict {
  const { found, failure, done, isRepeat } = scan;
  if (done) return { tone: "success", title: isRepeat ? `Already ${done.toLowerCase()}` : done };
  const parcel = parcelOf(scan);
  if (parcel?.stop) return { tone: "danger", title: "Do not send", text: parcel.stop };
  if (failure)
    return { tone: "danger", title: parcel ? "Try again" : "Not checked", text: failure };
  if (parcel) return parcelVerdict(parcel);
  if (!found) return { tone: "neutral", title: "Looking…" };
  if (found.length > 1) return { tone: "warning", title: "Which parcel?" };
  return { tone: "danger", title: "Not found", text: "No parcel has this code." };
}

function parcelVerdict(parcel: Scanned): Verdict {
  const { state, oldLabel, label, toCount, order } = parcel;
  if (oldLabel) return { tone: "danger", title: "Wrong label", text: oldLabel };
  if (state === "Processing") return { tone: "neutral", title: "Ready to hand over" };
  if (label.pieces === 0) return { tone: "warning", title: "Already taken back" };
  const own = ownParcel(parcel);
  if (toCount && own) {
    return { tone: "neutral", title: "Expected back", text: whatHappened(toCount, own, order) };
  }
  const title = state === "Shipped" ? "Already handed over" : "Delivered";
  return {
    tone: "warning",
    title,
    text: order.attention ? `On hold: ${order.attention}` : undefined,
  };
}

function ownParcel({ order, exchange }: Scanned): AdminParcel | undefined {
  return order.parcels.find((parcel) => parcel.exchange === exchange);
}

/** The parcel, if all of it should be coming back. Otherwise staff count up from nothing. */
export function refusedParcel(parcel: Scanned): AdminParcel | undefined {
  const isWhole = parcel.state === "Shipped" && parcel.toCount?.outcome !== "partly-delivered";
  return isWhole ? ownParcel(parcel) : undefined;
}
