import homeSlots from "../home/slots.json";
import type { Remote } from "./directory";
import { matchPath, type Params } from "./match-path";

export type Outcome =
  | { status: "ready"; data: unknown }
  /** Not loaded yet: the browser will do it. */
  | { status: "waiting" }
  | { status: "failed" };

/** The piece of a screen that one remote draws: a page or a slot. */
export interface Area {
  part: string;
  /** Such as `pages/cart` or `slots/home-video`. */
  folder: string;
  outcome: Outcome;
}

export interface Screen {
  kind: "home" | "page" | "not-found";
  areas: Area[];
  params: Params;
  frame: boolean;
  /** The same for every visitor, so it may be kept or fetched ahead. */
  cache: boolean;
  /** The path where most visitors go from here. */
  next?: string | undefined;
}

export const WAITING: Outcome = { status: "waiting" };

/** A home page does not wait longer than this for a slot; the slot follows when it is ready. */
export const SLOT_GRACE_MS = 1500;

export const NOT_FOUND: Screen = {
  kind: "not-found",
  areas: [],
  params: {},
  frame: true,
  cache: false,
};

/** Decides who draws a path, before anything is loaded. */
export function planScreen(remotes: Remote[], path: string): Screen {
  if (path === "/") {
    const areas = homeSlots.flatMap((slot) => {
      const remote = remotes.find(({ slots }) => slots.includes(slot));
      return remote ? [{ part: remote.name, folder: `slots/${slot}`, outcome: WAITING }] : [];
    });
    return { kind: "home", areas, params: {}, frame: true, cache: true };
  }
  const routes = remotes.flatMap(({ name, routes }) =>
    routes.map((route) => ({ ...route, part: name })),
  );
  const match = matchPath(routes, path);
  if (!match) return NOT_FOUND;
  const { part, page, frame, cache, next } = match.route;
  const area = { part, folder: `pages/${page}`, outcome: WAITING };
  return { kind: "page", areas: [area], params: match.params, frame, cache, next };
}

export function withOutcome(screen: Screen, folder: string, outcome: Outcome): Screen {
  const areas = screen.areas.map((area) => (area.folder === folder ? { ...area, outcome } : area));
  return { ...screen, areas };
}

export function after<Value>(ms: number, value: Value): Promise<Value> {
  return new Promise((resolve) => setTimeout(resolve, ms, value));
}
