import { type Context, createContext, useContext } from "react";
import type { Locale } from "../contracts/locale";
import type { Shop } from "../contracts/shop";
import type { Declared, Granted } from "../page/granted";

export interface PageEnvironment {
  shop: Shop;
  locale: Locale;
  /** The shop's public address, with no trailing slash. */
  origin: string;
  /** Runs the loaders of the page on screen again, and resolves once it shows their data. */
  reload(): Promise<void>;
  /** Whether some part has this route, written as in its `route.json`. Older shells do not say. */
  hasPage?(route: string): boolean;
}

export const PageContext: Context<PageEnvironment | null> = createContext<PageEnvironment | null>(
  null,
);

/** The messages of the part that is rendering, in the page's language. */
export const MessagesContext: Context<unknown> = createContext<unknown>(null);

/** The settings and the `fetch` of the remote that is rendering. */
export const NeedsContext: Context<unknown> = createContext<unknown>(null);

export function usePage(): PageEnvironment {
  const environment = useContext(PageContext);
  if (!environment) throw new Error("usePage needs the shell around it.");
  return environment;
}

/** Each part wraps this once, to give it the type of its own message file. */
export function usePartMessages(): unknown {
  return useContext(MessagesContext);
}

/** `Needs` is the type of the remote's `needs.json`. */
export function useNeeds<Needs extends Declared = Declared>(): Granted<Needs> {
  return useContext(NeedsContext) as Granted<Needs>;
}
