import type { FileStore } from "@poshak/storage/file-store";
import type { FastifyBaseLogger, FastifyRequest } from "fastify";
import type { Transaction } from "kysely";
import type { RetiredTags } from "poshak/internal/federation/cache-tags";
import type { Forwarding } from "poshak/internal/federation/forwarding";
import type { PublicEnvironment } from "poshak/internal/federation/grant";
import type { ApiReply, ApiRequest } from "poshak/shared/contracts/transport";
import type { RenderLimits } from "./render/limits";
import type { GatewayDatabase, GatewayTables } from "./tables";

/** What answered a request: a part, and the pattern of its page if it was one. */
export interface Served {
  part: string;
  route?: string;
}

/** What went in place of a page that there was no time to render. `dropped` means that the visitor had left. */
export type StandIn = "older" | "blank" | "refusal" | "dropped";

/** For logs and metrics. */
export interface Observer {
  served(request: FastifyRequest, served: Served): void;
  failed(part: string, source: "server" | "browser"): void;
  stoodIn(kind: StandIn): void;
}

/** A change of releases that the shop made by itself, or could not make. */
export interface ReleaseNews {
  part: string;
  release: string;
  action: string;
  reason: string;
  at: number;
}

/** Origins, by Content-Security-Policy directive. */
export type Sources = Record<string, string[]>;

/** A page to which something other than a part sends people. */
export interface ServerLink {
  /** A route's pattern. */
  path: string;
  /** A clause for the gate's messages, such as "mail sends shoppers to it". */
  reason: string;
  /** Otherwise its loss is only a warning. */
  required: boolean;
}

/** An address that the shop's owner chose, and that no release lists. */
export interface OwnersPage {
  path: string;
  /** A clause for the gate's warning: what happens if a route takes it. */
  outcome: string;
}

export interface GatewayOptions {
  db: GatewayDatabase;
  files: FileStore;
  log: FastifyBaseLogger;
  /** Build folders that go live for each part that no team has deployed to. */
  bundledBuilds: string[];
  /** `render/worker.ts`, bundled as an ES module. */
  workerFile: string;
  /** The shop's public address, with no trailing slash. */
  publicUrl(request: FastifyRequest): string;
  /** The same, for a page that no visitor asked for. Never called before the server is ready. */
  ownOrigin(): string;
  /** Runs in the transaction that writes the history, and must make no call to the outside. */
  announce?(trx: Transaction<GatewayTables>, news: ReleaseNews): Promise<void>;
  /** Never called before the server is ready. Only `framed` headers are sent, never a remote's. */
  callApi(
    request: ApiRequest,
    visitorAddress: string,
    framed?: Record<string, string>,
  ): Promise<ApiReply>;
  /** Without it, nobody reports what changes, and every cached page has a short life. */
  retiredTags?: RetiredTags | undefined;
  /** Without it, an address that has no page is a 404 and no more. */
  forwarding?: Forwarding | undefined;
  /** Whether browsers' calls to the API are queueing. */
  isApiCrowded?(): boolean;
  /** What remotes may take their settings from. Every page may show it. */
  publicEnvironment?: PublicEnvironment;
  /** Without it, deploying is off. */
  deployToken?: string | undefined;
  /** Added to the policy of a page for which the shell reports `cardPayments`. */
  cardOrigins?: Sources;
  serverLinks?: ServerLink[];
  ownersPages?: (() => Promise<OwnersPage[]>) | undefined;
  observer?: Observer;
  now?: () => number;
  /** How long a page may take to render, and a worker may stay unresponsive. */
  renderDeadlineMs?: number;
  renderLimits?: RenderLimits;
}

export type GatewayContext = GatewayOptions &
  Required<Pick<GatewayOptions, "now" | "renderDeadlineMs" | "renderLimits">>;
