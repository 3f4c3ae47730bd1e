import type { FastifyReply, FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import { TRACKING_PARAMETER } from "poshak/internal/federation/forwarding";
import type { Services } from "../services";
import { findRoute, isPrivateRoute } from "./find-route";
import type { Page } from "./page";
import { localPath, withParameters } from "./page-address";
import { kindOf } from "./page-kinds";
import type { Visit } from "./visit";

const MOST_ADDRESSES = 1000;

/** Undefined if the address leads nowhere else, and null if that cannot be told just now. */
type Onward = string | undefined | null;

/** Finds where an address that has no page leads. It never passes over a page. */
export class Forwarder {
  readonly #forwarded = new LRUCache<string, true>({ max: MOST_ADDRESSES });

  constructor(private readonly services: Services) {}

  /** Whether the address was forwarded last time, and so is not worth a place in the queue. */
  isLikely({ url }: Visit): boolean {
    return this.#forwarded.has(url);
  }

  async instead(page: Page, { url }: Visit): Promise<Onward> {
    const kind = kindOf(page);
    const { forwarding } = this.services.context;
    if (kind === "page" || !forwarding) return undefined;
    const onward = await this.#note(url, forwarding.find(url, kind));
    return onward === null && kind === "redirect" ? undefined : onward;
  }

  /** For a visitor whose own page has not been rendered. */
  unseen(visit: Visit): Promise<Onward> {
    return this.#note(visit.url, this.#findUnseen(visit));
  }

  /** Only for a page that a person opened. A private page's address may hold a secret. */
  missed({ method, headers, ip }: FastifyRequest, { set, url }: Visit): void {
    const isOpened = method === "GET" && (headers["sec-fetch-dest"] ?? "document") === "document";
    if (!isOpened || isPrivateRoute(set, findRoute(set, url))) return;
    this.services.context.forwarding?.missed(url, ip);
  }

  async #findUnseen(visit: Visit): Promise<string | undefined> {
    const { context, pageKinds } = this.services;
    const location = await context.forwarding?.find(visit.url, "missing");
    const kind = location && (await pageKinds.of(visit));
    if (kind === "redirect") return context.forwarding?.find(visit.url, kind);
    return kind === "missing" ? location : undefined;
  }

  async #note(url: string, finding: Promise<string | undefined>): Promise<Onward> {
    const onward = await finding.catch((err: unknown) => {
      this.services.context.log.debug({ err }, "An address could not be looked up");
      return null;
    });
    if (onward === undefined) this.#forwarded.delete(url);
    if (onward) this.#forwarded.set(url, true);
    return onward;
  }
}

/** A campaign's parameter that `to` sets for itself is not repeated. Only those leave the shop. */
export function sendOn(reply: FastifyReply, to: string, tracking: string[]): FastifyReply {
  const own = new URL(to, "http://shop").searchParams;
  const isLocal = to.startsWith("/");
  const kept = tracking
    .filter((pair) => isLocal || TRACKING_PARAMETER.test(pair))
    .filter((pair) => !own.has(pair.replace(/=.*/s, "")));
  const url = withParameters(to, kept);
  // A browser would otherwise keep it for good, and miss a correction.
  reply.header("cache-control", "private, no-cache");
  return reply.redirect(isLocal ? localPath(url) : new URL(url).href, 301);
}
