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
  /** One row, which says what is live. `version` counts its changes. */
  releaseTable: { version: number; content: string };
  releaseHistory: {
    id: Generated<number>;
    part: string;
    release: string;
    action: string;
    actor: string;
    at: number;
  };
  releaseErrors: {
    part: string;
    release: string;
    source: "server" | "browser";
    message: string;
    count: number;
    lastAt: number;
  };
  deployTokens: { name: string; part: string; hash: string; createdAt: number };
}

export type GatewayDatabase = Kysely<GatewayTables>;
