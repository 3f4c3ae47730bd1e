import type { Jobs } from "@poshak/jobs";
import type { DatabaseLocation } from "@poshak/storage/database";
import type { FileStore } from "@poshak/storage/file-store";
import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { RetiredTags } from "poshak/internal/federation/cache-tags";
import type { Forwarding, PageKind } from "poshak/internal/federation/forwarding";
import type { Announce } from "./facts";
import type { ReleaseKeeper } from "./release-keeper";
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

/** How the shop is run, as far as its warnings need to know. */
export interface Machine {
  /** None when the database and the files are both elsewhere. */
  dataDir?: string | undefined;
  /** The setting `TRUST_PROXY`. */
  trustedProxies?: string | undefined;
}

/** How the gateway tells the frame of an owner's preview from every other tab. */
export interface Frames {
  /** Gives this browser a pass in the holder's name. */
  admit(reply: FastifyReply, holder: string): void;
  /** The view that a request asks for, if any, and the holder of its pass, if that is valid. */
  askedBy(request: FastifyRequest): { view: string; holder: string | undefined } | undefined;
}

/** What the server gives the API. */
export interface ApiOptions extends ShopData {
  machine: Machine;
  settings: ApiSettings;
  jobs: Jobs;
  /** Node's arguments for `import/background/import-process.ts`, and the database that it opens. */
  importProcess: { args: string[]; database: DatabaseLocation };
  log: FastifyBaseLogger;
  /** The shop's address with no trailing slash, for links in mail, feeds and callbacks. */
  publicUrl(): string;
  /** Whether the request carries a verified preview, whose orders are test orders. */
  isPreview(request: FastifyRequest): boolean;
  frames: Frames;
  /** Is given, once, the means by which a page cache hears of changes. */
  offerRetiredTags?(retiredTags: RetiredTags): void;
  /** Is given, once, the means by which an address that has no page is sent on. */
  offerForwarding?(forwarding: Forwarding): void;
  /** What the shop's pages answer at an address. It costs a render. */
  pageKind(url: string): Promise<PageKind>;
  /** What the live remotes use for a public variable's setting, which `poshak settings` can give too. */
  liveSetting(variable: string): string | undefined;
  releases: ReleaseKeeper;
}

export interface ApiContext extends ApiOptions {
  announce: Announce;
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
