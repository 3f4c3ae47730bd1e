import type { FastifyReply, FastifyRequest } from "fastify";
import { FRAMED_VIEW } from "poshak/internal/federation/release-path";
import type { GatewayContext } from "../options";
import { readCookie, setCookie } from "./cookies";
import type { Tickets } from "./tickets";

const PASS_COOKIE = "poshak_pass";
const LIFETIME_MS = 86_400_000;

export interface Pass {
  holder: string;
  expiresAt: number;
}

/** Only the API knows what either name means. */
export interface Framed {
  view: string;
  /** Undefined without a valid pass. Such a request must be refused, not taken for a shopper's. */
  holder: string | undefined;
}

/**
 * Previews of what the API has not published. One takes both a pass, which is a cookie, and a view
 * named by the request itself. So the holder's other tabs stay ordinary, and no address is a secret.
 */
export class FramedPreviews {
  constructor(
    private readonly context: GatewayContext,
    private readonly tickets: Tickets<Pass>,
  ) {}

  admit(reply: FastifyReply, holder: string): void {
    const value = this.tickets.write({ holder, expiresAt: this.context.now() + LIFETIME_MS });
    const cookie = { name: PASS_COOKIE, value, maxAge: LIFETIME_MS / 1000 };
    setCookie(reply, this.context.publicUrl(reply.request), cookie);
  }

  askedBy(request: FastifyRequest): Framed | undefined {
    const view = viewOf(request);
    if (view === undefined) return undefined;
    const pass = this.tickets.read(readCookie(request, PASS_COOKIE));
    return { view, holder: pass && pass.expiresAt > this.context.now() ? pass.holder : undefined };
  }

  /** The headers with which the calls of this request's render ask for the same view. */
  passedOn(request: FastifyRequest, { view }: Framed): Record<string, string> {
    return { [FRAMED_VIEW]: view, cookie: `${PASS_COOKIE}=${readCookie(request, PASS_COOKIE)}` };
  }
}

function viewOf({ headers, query }: FastifyRequest): string | undefined {
  // The frame's address, opened in a tab of its own, is the ordinary shop.
  if (headers["sec-fetch-dest"] === "document") return undefined;
  const view = headers[FRAMED_VIEW] ?? (query as Record<string, unknown> | null)?.[FRAMED_VIEW];
  return view === undefined ? undefined : encodeURIComponent(String(view));
}
