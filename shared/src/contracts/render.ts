import type { Manifest } from "./release";
import type { Api } from "./transport";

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
  /** Served by a development server: no integrity checks, and the overlay is offered. */
  development: boolean;
}

export interface RenderHost {
  /** Anonymous GET calls on behalf of the visitor. */
  api: Api;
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
  /** The text of each inline script, for the Content-Security-Policy. */
  inlineScripts: string[];
  /** Card payments are set up, so the policy must let the provider in. */
  cardPayments: boolean;
  /** Remotes whose code failed here. Their areas were left to the browser. */
  failures: { part: string; message: string }[];
}
