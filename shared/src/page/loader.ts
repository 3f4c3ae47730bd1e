import type { Locale } from "../contracts/locale";
import type { Shop } from "../contracts/shop";
import type { Api } from "../contracts/transport";
import type { Declared, Granted } from "./granted";

/**
 * A loader runs on the server for a document and in the browser for a navigation. Given the type of
 * the remote's `needs.json`, its arguments also have `settings` and `fetch`.
 */
export type LoaderArgs<Needs extends Declared | undefined = undefined> = CommonArgs &
  (Needs extends Declared ? Granted<Needs> : unknown);

interface CommonArgs {
  /** The path without its language prefix, still percent-encoded. */
  path: string;
  /** The route's `:name` segments and its `*`, decoded. For a filler, the `params` of its slot. */
  params: Record<string, string | undefined>;
  query: URLSearchParams;
  locale: Locale;
  shop: Shop;
  api: Api;
  /** From the stored session. Server renders are anonymous. */
  userId: string | undefined;
}

/** What a view receives. The data must survive JSON. */
export interface ViewProps<Loader extends (args: never) => unknown> {
  data: Awaited<ReturnType<Loader>>;
}

/** What a filler's view receives. Without a loader, it has only the `params` of its slot. */
export type FillerProps<Loader extends (args: never) => unknown = () => null> = ViewProps<Loader> &
  Pick<LoaderArgs, "params">;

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
