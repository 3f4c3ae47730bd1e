import type { ReleaseEvent } from "../deploy/contract";
import type { ReleaseId } from "../release";

export interface LivePart extends ReleaseId {
  /** What rollbacks return to, newest first. */
  earlier: string[];
  /** Once a team has deployed or rolled back, bundled builds leave the part alone. */
  source: "bundled" | "team";
  /** The release with which a team added this part to the shop; null for a bundled part. */
  first: string | null;
}

export interface Canary extends ReleaseId {
  percent: number;
}

/** Which releases shoppers get. */
export interface Table {
  parts: LivePart[];
  canary: Canary | null;
}

export interface Change {
  table: Table;
  events: ReleaseEvent[];
}

/** Every release that is in service, or that a rollback may bring back. */
export function neededReleases({ parts, canary }: Table): ReleaseId[] {
  const ofParts = parts.flatMap(({ part, release, earlier }) =>
    [release, ...earlier].map((one) => ({ part, release: one })),
  );
  return canary ? [...ofParts, canary] : ofParts;
}
