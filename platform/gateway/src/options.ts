import type { FileStore } from "@poshak/storage/file-store";
import type { FastifyBaseLogger, FastifyRequest } from "fastify";
import type { ApiReply, ApiRequest } from "poshak/shared/contracts/transport";
import type { GatewayDatabase } from "./tables";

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
  now?: () => number;
  /** How long a page may take to render, and a worker may stay unresponsive. */
  renderDeadlineMs?: number;
}

export type GatewayContext = GatewayOptions &
  Required<Pick<GatewayOptions, "now" | "renderDeadlineMs">>;
