import { setTimeout as delay } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { localePrefix, splitLocale } from "poshak/shared/contracts/locale";
import { sampleOf } from "../gate/route-patterns";
import type { Services } from "../services";
import { findRoute } from "./find-route";
import { Page } from "./page";
import { securityPolicy } from "./security-policy";
import type { Visit } from "./visit";

/** It shows the shop's settings and nothing else that changes. */
const LIFETIME_MS = 5000;
const MOST_PAGES = 32;
const MOST_SHELL_PATHS = 200;
/** No part's name, so that a crowd on the shell's own pages leaves room for these. */
const OWN_SHARE = "(blank)";
/** A visitor who has queued in vain is not kept waiting much longer. */
const PATIENCE_MS = 1000;

/**
 * Pages that the browser fills: the frame, with every remote left out. One serves all the addresses
 * of a route, so a crowd costs a render every few seconds.
 */
export class BlankPages {
  readonly #pages = new LRUCache<string, { page: Promise<Page | undefined>; madeAt: number }>({
    max: MOST_PAGES,
  });
  readonly #shellPaths = new LRUCache<string, true>({ max: MOST_SHELL_PATHS });

  constructor(private readonly services: Services) {}

  /** The shell has a page at this address, though no release lists a route for it. */
  learn(url: string): void {
    this.#shellPaths.set(placeOf(url).path, true);
  }

  /** Gives nothing for an address that has no route, or if the shell cannot make one just now. */
  async get(visit: Visit): Promise<Page | undefined> {
    const { set, origin, url } = visit;
    const { route } = findRoute(set, url);
    const { locale, path } = placeOf(url);
    const own = this.#shellPaths.has(path) && path !== "/" ? path : undefined;
    if (route === undefined && own === undefined && path !== "/") return undefined;

    const sample = localePrefix(locale) + (route ? sampleOf(route) : (own ?? "")) || "/";
    const key = `${set.key} ${origin} ${sample}`;
    const now = this.services.context.now();
    let entry = this.#pages.get(key);
    if (!entry || entry.madeAt + LIFETIME_MS <= now) {
      entry = { page: this.#render({ ...visit, url: sample }), madeAt: now };
      this.#pages.set(key, entry);
    }
    return Promise.race([entry.page, delay(PATIENCE_MS, undefined, { ref: false })]);
  }

  async #render({ set, origin, url, address }: Visit): Promise<Page | undefined> {
    const { renderer, context } = this.services;
    const request = { url, origin, previewing: [], development: false, blank: true };
    const ticket = { part: OWN_SHARE, first: true, isWanted: () => true };
    const rendered = await renderer.render(set, request, address, ticket).catch((err: unknown) => {
      context.log.error({ err }, "A blank page could not be rendered");
    });
    // An older shell renders the sample address, which is no use at any other.
    if (!rendered?.result.blank) return undefined;
    const policy = securityPolicy(rendered.result, set, false, context.cardOrigins);
    return new Page(rendered, policy, findRoute(set, url));
  }
}

function placeOf(url: string): ReturnType<typeof splitLocale> {
  return splitLocale(url.replace(/\?.*/s, ""));
}
