import type { FileStore } from "@poshak/storage/file-store";
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyRequest,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Jobs } from "./jobs";
import type { ApiSettings } from "./settings";
import type { Database } from "./tables";

/** What commands and routes alike need to work on a shop. */
export interface ShopData {
  db: Database;
  files: FileStore;
  /** Epoch milliseconds. Every rule about time reads this clock. */
  now(): number;
  /** The folder that holds the demo catalogue's pictures and video. */
  demoDir: string;
}

export interface ApiContext extends ShopData {
  settings: ApiSettings;
  jobs: Jobs;
  log: FastifyBaseLogger;
  /** The shop's address with no trailing slash, for links in mail, feeds and callbacks. */
  publicUrl(): string;
  /** Whether the request carries a verified preview, whose orders are test orders. */
  isPreview(request: FastifyRequest): boolean;
}

export type ApiApp = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** One folder's routes and background jobs. */
export type Subject = (app: ApiApp, context: ApiContext) => void | Promise<void>;
