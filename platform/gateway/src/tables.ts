import type { Generated, Kysely } from "kysely";

export interface GatewayTables {
  releases: {
    part: string;
    release: string;
    manifest: string;
    /** Where the file store keeps it. */
    folder: string;
    /** When it was last uploaded, previewed, or taken out of service. */
    usedAt: number;
    pageViews: Generated<number>;
  };
  /** What a team said of a release. Like the history, it outlasts the release. */
  releaseNotes: { part: string; release: string; commit: string | null; message: string | null };
  /** One row, which says what is live. `version` counts its changes, and those of settings. */
  releaseTable: { version: number; content: string };
  releaseHistory: {
    id: Generated<number>;
    part: string;
    release: string;
    action: string;
    /** Why the shop did this by itself. */
    reason: string | null;
    actor: string;
    at: number;
  };
  releaseErrors: {
    part: string;
    release: string;
    source: "server" | "browser";
    message: string;
    /** Where in the release's built files it was first seen. See `source-maps/frames.ts`. */
    frames: string | null;
    count: number;
    lastAt: number;
  };
  /** What each of a release's latest visitors saw of it, and when they last did. */
  releaseWitnesses: {
    part: string;
    release: string;
    /** A keyed hash of their network address. */
    visitor: string;
    /** They were sent a page of a set that holds the release. */
    servedAt: number | null;
    /** Its code ran soundly for their page. */
    ranAt: number | null;
    /** Its code threw for their page, whatever another release does there. */
    threwAt: number | null;
    /** It failed at an address of theirs that the other release renders. */
    failedAt: number | null;
    /** That failure stopped a worker, or leaks memory. */
    crashedAt: number | null;
    /** Their browser fetched one of its scripts. */
    loadedAt: number | null;
    /** Their browser reported an error of its own. */
    reportedAt: number | null;
    message: string | null;
    lastAt: number;
  };
  /** What this shop has set in place of the defaults that remotes declare. */
  partSettings: { part: string; name: string; text: string };
  deployTokens: { name: string; part: string; hash: string; createdAt: number };
}

export type GatewayDatabase = Kysely<GatewayTables>;
