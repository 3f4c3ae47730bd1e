import type { Api } from "../contracts/transport";
import type { Grant } from "./grant";
import type { Manifest } from "./release";

/** What the gateway and the shell's server bundle say to each other. It only ever grows. */
export interface ShellServerBundle {
  /** What `require` gives to the server bundles of remotes. */
  sharedModules: Record<string, object>;
  render(request: RenderRequest, host: RenderHost): Promise<RenderResult>;
}

export interface RemoteServerBundle {
  /** By exposed name, such as `pages/cart/view`. */
  modules: Record<string, object>;
}

export interface ServedRelease {
  manifest: Manifest;
  /** Where browsers find its files, with a trailing slash. */
  baseUrl: string;
  /** Its settings and outside origins in this shop. */
  grant?: Grant;
}

export interface RenderRequest {
  /** The path and query, as received. */
  url: string;
  /** The shop's public address, with no trailing slash. */
  origin: string;
  /** The shell and every remote of this visitor's release set. */
  releases: ServedRelease[];
  /** Remotes to leave to the browser, because they have been failing here. */
  skip: string[];
  /** The parts being previewed; empty for shoppers. */
  previewing: string[];
  /** It is a framed preview of what the owner has not published. */
  framed?: boolean;
  /** Served by a development server: no integrity checks, and the overlay is offered. */
  development: boolean;
  /** Asks for the frame alone, as a page that the browser fills at any address of this route. */
  blank?: boolean;
}

/** A render's own time, in milliseconds, which leaves out what a busy server makes it wait. */
export interface RenderClock {
  now(): number;
  /** Gives a function that cancels it. */
  after(ms: number, ring: () => void): () => void;
}

export interface RenderHost {
  clock?: RenderClock;
  /** Anonymous GET calls on behalf of the visitor. */
  api: Api;
  /** A remote's call to an origin that it declares, within this render's allowance. */
  fetch(name: string, ...call: Parameters<typeof fetch>): Promise<Response>;
  /** Evaluates a remote's server bundle once. Throws what the bundle throws. */
  loadRemote(name: string): RemoteServerBundle;
  /** The text of a part's style sheet; empty when it has none. */
  readStyles(name: string): string;
  /** Names the part whose code runs next, so that a hang can be blamed on it. */
  enter(name: string): void;
}

export interface RenderResult {
  status: number;
  /** Set, as a path, when the status is a redirect. */
  location?: string;
  html: string;
  /** `shared` may be cached for all visitors of this release set; `private` is never stored. */
  storage: "shared" | "fresh" | "private";
  /** Nothing was left out that a later render might include, so it may be cached for long. */
  lasting?: boolean;
  /** The text of each inline script, for the Content-Security-Policy. */
  inlineScripts: string[];
  /** Card payments are set up, so the policy must let the provider in. */
  cardPayments: boolean;
  /** Every remote that can come to run in this document. The policy lets their origins in. */
  remotes?: string[];
  /** The tags that give a head the shop's look, for the pages that the gateway writes itself. */
  lookHead?: string;
  /** It is the blank page that was asked for. */
  blank?: boolean;
  /** Remotes whose code failed here. Their areas were left to the browser. */
  failures: RenderFailure[];
}

export interface RenderFailure {
  part: string;
  message: string;
  stack?: string | undefined;
  /** It was the part's filler of this slot that failed, which leaves the page sound. */
  slot?: string;
  /** The filler ran out of time or the API failed it, so its code may be sound. */
  excusable?: boolean;
}
