import { SHELL } from "poshak/internal/federation/release";
import { formerAddress } from "../pages/redirects";
import type { Fault } from "../render/conduct";
import { LEAK_BYTES } from "../render/messages";
import type { Address, Replay, Replays } from "../render/replays";
import type { Case } from "./cases";

/** A shell is blamed for a remote's failure only if it follows the shell every time. */
const TRIES_FOR_ANOTHER_PART = 3;

/** Something that went wrong at an address, and that may be the fault of the case's release. */
export interface Suspicion extends Address {
  /**
   * `threw` and `reported` are known to be its own, so only the other release is tried. For the
   * rest it is tried as well: where it serves, or apart if it may stop the worker.
   */
  kind: Fault["kind"] | "reported" | "leak";
  message: string;
}

export type Finding =
  | { kind: "failed" | "crashed" | "reported"; message: string }
  | { kind: "cleared" | "both-fail" }
  /** The shop or its API was in no state to tell. */
  | { kind: "busy" | "unknown" };

/** A failure counts only where the other release renders the same address. */
export async function hear(
  replays: Replays,
  accused: Case,
  suspicion: Suspicion,
  isWanted: () => boolean,
  tries: number = TRIES_FOR_ANOTHER_PART,
): Promise<Finding> {
  const { part, set, otherSet } = accused;
  const { kind, message } = suspicion;
  const options = { part, isWanted, apart: kind === "crash", weigh: kind === "leak" };
  let other = await replays.replay(otherSet, suspicion, options);
  // A page that the release has moved is still at its former address in the other.
  const former = formerAddress(set, suspicion.url);
  if (former && typeof other !== "string" && other.status === 404) {
    other = await replays.replay(otherSet, { ...suspicion, url: former }, options);
  }
  if (typeof other === "string") return { kind: other };
  // The shop without a new part has no page at its addresses, and need only be sound there.
  const worstStatus = otherSet.find(part) ? 399 : 499;
  const alsoLeaks = other.keptBytes > LEAK_BYTES;
  if (other.status > worstStatus || faultOf(other, part) || alsoLeaks) return { kind: "both-fail" };
  if (kind === "reported") return { kind, message };
  if (kind === "threw") return { kind: "failed", message };

  const own = await replays.replay(set, suspicion, options);
  if (typeof own === "string") return { kind: own };
  const fault = faultOf(own, part);
  if (fault) return { kind: fault.kind === "crash" ? "crashed" : "failed", message: fault.message };
  const kept = own.keptBytes - other.keptBytes;
  if (kept > LEAK_BYTES) {
    const kilobytes = Math.round(kept / 1000);
    return { kind: "crashed", message: `It leaks ${kilobytes} kB of memory with each page.` };
  }
  const broken = part === SHELL && own.faults.find((one) => !faultOf(other, one.part));
  if (!broken) return { kind: "cleared" };
  if (tries > 1) return hear(replays, accused, suspicion, isWanted, tries - 1);
  return { kind: "failed", message: `${broken.part} fails with it. ${broken.message}` };
}

function faultOf({ faults }: Replay, part: string): Fault | undefined {
  return faults.find((fault) => fault.part === part);
}
