import type { FileStore } from "@poshak/storage/file-store";
import type { FastifyBaseLogger, FastifyRequest } from "fastify";
import type { ApiReply, ApiRequest } from "poshak/shared/contracts/transport";
import type { GatewayDatabase } from "./tables";

/** What answered a request: a part, and the pattern of its page if it was one. */
export interface Served {
  part: string;
  route?: string;
}

/** For logs and metrics. */
export interface Observer {
  served(request: FastifyRequest, served: Served): void;
  failed(part: string, source: "server" | "browser"): void;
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
  /** Never called before the server is ready. */
  callApi(request: ApiRequest, visitorAddress: string): Promise<ApiReply>;
  /** Without it, deploying is off. */
  deployToken?: string | undefined;
  observer?: Observer;
  now?: () => number;
  /** How long a page may take to render, and a worker may stay unresponsive. */
  renderDeadlineMs?: number;
}

export type GatewayContext = GatewayOptions &
  Required<Pick<GatewayOptions, "now" | "renderDeadlineMs">>;
