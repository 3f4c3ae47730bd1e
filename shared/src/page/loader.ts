import type { Locale } from "../contracts/locale";
import type { Shop } from "../contracts/shop";
import type { Api } from "../contracts/transport";

/** A loader runs on the server for a document and in the browser for a navigation. */
export interface LoaderArgs {
  /** The path without its language prefix, still percent-encoded. */
  path: string;
  /** The route's `:name` segments, decoded. */
  params: Record<string, string | undefined>;
  query: URLSearchParams;
  locale: Locale;
  shop: Shop;
  api: Api;
  /** From the stored session. Server renders are anonymous. */
  userId: string | undefined;
}

/** What a view receives. The data must survive JSON. */
export interface ViewProps<Loader extends (args: LoaderArgs) => unknown> {
  data: Awaited<ReturnType<Loader>>;
}

export type Detour = { detour: "not-found" } | { detour: "redirect"; to: string };

/** `throw notFound()` shows Page Not Found, with status 404. */
export function notFound(): Detour {
  return { detour: "not-found" };
}

/** `throw redirect(to)` moves to another path of the shop, in the same language. */
export function redirect(to: string): Detour {
  return { detour: "redirect", to };
}

export function isDetour(thrown: unknown): thrown is Detour {
  return typeof thrown === "object" && thrown !== null && "detour" in thrown;
}
