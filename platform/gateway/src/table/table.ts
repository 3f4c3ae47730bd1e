import type { AutoPromote, ReleaseEvent } from "../deploy/contract";
import type { ReleaseId } from "../release";

export interface LivePart extends ReleaseId {
  /** What rollbacks return to, newest first. */
  earlier: string[];
  /** Once a team has deployed or rolled back, bundled builds leave the part alone. */
  source: "bundled" | "team";
  /** The release with which a team added this part to the shop; null for a bundled part. */
  first: string | null;
  /** Set by a deploy or a promotion. Without it, the release never falls back by itself. */
  probation?: Probation | undefined;
}

export interface Probation {
  since: number;
  /** All that went live in the same change, which fall back as one. */
  together: ReleaseId[];
  /** The gate has refused the fall-back, and the history says so. */
  held?: boolean;
}

export interface Canary extends ReleaseId {
  percent: number;
  /** When it was given this share. */
  since: number;
  /** It is `held` once the gate has refused the promotion, and the history says so. */
  autoPromote?: (AutoPromote & { held?: boolean }) | undefined;
}

/** Which releases shoppers get. */
export interface Table {
  parts: LivePart[];
  /** At most one for each part. */
  canaries: Canary[];
  /** Each remote as it was when last removed. Bundled builds leave it out, and a rollback returns it. */
  removed?: LivePart[];
}

export interface Change {
  table: Table;
  events: ReleaseEvent[];
}

/** A table from before each part had a canary of its own holds one `canary`, or null. */
type StoredTable = Table | { parts: LivePart[]; canary: Omit<Canary, "since"> | null };

export function parseTable(content: string): Table {
  const stored: StoredTable = JSON.parse(content);
  if ("canaries" in stored) return stored;
  return { parts: stored.parts, canaries: stored.canary ? [{ ...stored.canary, since: 0 }] : [] };
}

export function canaryOf({ canaries }: Table, part: string): Canary | undefined {
  return canaries.find((canary) => canary.part === part);
}

/** The removed remotes that have not been deployed since. */
export function removedParts({ parts, removed = [] }: Table): LivePart[] {
  return removed.filter(({ part }) => !parts.some((live) => live.part === part));
}

/** Every release that is in service, or that a rollback may bring back. */
export function neededReleases({ parts, canaries, removed = [] }: Table): ReleaseId[] {
  const ofParts = [...parts, ...removed].flatMap(({ part, release, earlier }) =>
    [release, ...earlier].map((one) => ({ part, release: one })),
  );
  return [...ofParts, ...canaries];
}
