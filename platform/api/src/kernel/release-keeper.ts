import type { PartReleases, ReleaseOutcome } from "@poshak/admin-contracts/releases";

export interface ReleaseRequest {
  part: string;
  state: string;
  /** The name for the history. */
  actor: string;
}

/** A route, or the old path of a redirect. */
export interface Claim {
  part: string;
  path: string;
  redirects: boolean;
}

/** Whatever keeps the front end's releases. It turns a change down by throwing a `Refusal`. */
export interface ReleaseKeeper {
  read(): Promise<PartReleases[]>;
  /** Those of every release in service, canaries too. */
  claims(): Promise<Claim[]>;
  /** The live remotes that fill a slot. */
  fillersOf(slot: string): Promise<string[]>;
  promote(request: ReleaseRequest): Promise<ReleaseOutcome>;
  rollBack(request: ReleaseRequest): Promise<ReleaseOutcome>;
}
