import type { ReleaseSet } from "../release";

/** One visitor's request for a page. */
export interface Visit {
  set: ReleaseSet;
  origin: string;
  /** Without its tracking parameters. */
  url: string;
  /** The visitor's own. */
  address: string;
}
