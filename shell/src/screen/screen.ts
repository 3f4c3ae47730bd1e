import { baseOf, HOME_PATH, matchRoute, type Params } from "poshak/internal/federation/match-route";
import type { Remote } from "./directory";

export type Outcome =
  | { status: "ready"; data: unknown }
  /** Not loaded yet: the browser will do it. */
  | { status: "waiting" }
  | { status: "failed" };

/** The piece of a screen that one remote draws: a page or a filler. */
export interface Area {
  part: string;
  /** Such as `pages/cart` or `slots/home-video`. */
  folder: string;
  outcome: Outcome;
}

export interface Screen {
  kind: "home" | "page" | "not-found";
  /** The page, if a remote draws it. Fillers are found by rendering. */
  areas: Area[];
  /** The server could not load the home page's blocks, or one of its vital fillers. */
  lacking?: boolean;
  /** The layout of a home page of blocks. */
  home?: Outcome;
  params: Params;
  /** The path that the page's own routes and relative links start from. */
  base?: string | undefined;
  frame: boolean;
  /** The same for every visitor, so it may be kept or fetched ahead. */
  cache: boolean;
  /** The path where most visitors go from here. */
  next?: string | undefined;
}

export const WAITING: Outcome = { status: "waiting" };

export const FAILED: Outcome = { status: "failed" };

/** A home page of blocks is loaded as a remote's page is, under this name. */
export const HOME_FOLDER = "pages/";

export const NOT_FOUND: Screen = {
  kind: "not-found",
  areas: [],
  params: {},
  frame: true,
  cache: false,
};

/** Decides who draws a path, before anything is loaded. */
export function planScreen(remotes: Remote[], path: string): Screen {
  if (path === HOME_PATH) return { ...NOT_FOUND, kind: "home", cache: true };
  const match = matchRoute(remotes, path);
  if (!match) return NOT_FOUND;
  const { page, frame, cache, next, nests } = match.route;
  const base = nests ? baseOf(match.route.path, path) : undefined;
  const area = { part: match.part, folder: `pages/${page}`, outcome: WAITING };
  return { kind: "page", areas: [area], params: match.params, base, frame, cache, next };
}

export function withOutcome(screen: Screen, folder: string, outcome: Outcome): Screen {
  if (folder === HOME_FOLDER) return { ...screen, home: outcome };
  const areas = screen.areas.map((area) => (area.folder === folder ? { ...area, outcome } : area));
  return { ...screen, areas };
}

export function after<Value>(ms: number, value: Value): Promise<Value> {
  return new Promise((resolve) => setTimeout(resolve, ms, value));
}
