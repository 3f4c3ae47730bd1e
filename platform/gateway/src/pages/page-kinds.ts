import { LRUCache } from "lru-cache";
import type { PageKind } from "poshak/internal/federation/forwarding";
import { LAG_MS } from "../cache/freshness";
import type { GatewayContext } from "../options";
import type { Renderer } from "../render/renderer";
import { findRoute } from "./find-route";
import { findRedirect } from "./redirects";
import type { Visit } from "./visit";

const MOST_ADDRESSES = 1000;

interface Finding {
  kind: Promise<PageKind>;
  /** None while the render is under way. */
  at?: number;
}

export function kindOf({ status }: { status: number }): PageKind {
  if (status === 404) return "missing";
  return status >= 300 && status < 400 ? "redirect" : "page";
}

/** Finds out whether an address has a page. A crowd at one address costs two renders a second. */
export class PageKinds {
  readonly #findings = new LRUCache<string, Finding>({ max: MOST_ADDRESSES });

  constructor(
    private readonly context: GatewayContext,
    private readonly renderer: Renderer,
  ) {}

  /** Rejects if the page cannot be rendered just now. */
  of(visit: Visit): Promise<PageKind> {
    const { now } = this.context;
    const key = `${visit.set.key} ${visit.url}`;
    const last = this.#findings.get(key);
    if (last && Math.abs(now() - (last.at ?? now())) < LAG_MS) return last.kind;
    const finding: Finding = {
      kind: this.#render(visit).finally(() => {
        finding.at = now();
      }),
    };
    this.#findings.set(key, finding);
    return finding.kind;
  }

  async #render({ set, origin, url, address }: Visit): Promise<PageKind> {
    if (findRedirect(set, url)) return "page";
    const request = { url, origin, previewing: [], development: false };
    const ticket = { part: findRoute(set, url).part, first: true, isWanted: () => true };
    const rendered = await this.renderer.render(set, request, address, ticket);
    if (!rendered) throw new Error("The shop is too busy to look at a page.");
    return kindOf(rendered.result);
  }
}
