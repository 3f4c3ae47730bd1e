import { fastifyCookie } from "@fastify/cookie";
import type { Landing } from "@poshak/admin-contracts/landings";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { ApiOptions } from "../../kernel/context";
import { hashToken } from "../../kernel/tokens";
import { LANDING_COOKIE, LANDING_SECONDS, toCookie } from "./landing-cookie";
import { readLanding } from "./read-landing";

/** A short hash of each of the last few landings. It outlasts them, as an open tab may. */
const SEEN_COOKIE = "poshak_landed";
const SEEN_SECONDS = 30 * 86_400;
const MOST_SEEN = 5;
const MARK = /[\w-]{8}/g;

/**
 * Answers a visit by a tagged link with a cookie, which later goes with the order. The header is
 * added around the page, so a cached page, a redirect and a stand-in all carry it. A script's
 * cookie would need the page to load, and Safari keeps one that follows an advert for only a day.
 */
export function watchLandings(
  app: FastifyInstance,
  { now, publicUrl }: Pick<ApiOptions, "now" | "publicUrl">,
): void {
  app.addHook("onRequest", (request, reply, done) => {
    const landing = landingOf(request, now());
    if (!landing) return done();
    const mark = hashToken(toCookie({ ...landing, landedAt: 0 })).slice(0, 8);
    const cookies = fastifyCookie.parse(request.headers.cookie ?? "");
    const seen: string[] = cookies[SEEN_COOKIE]?.match(MARK) ?? [];
    // A click has an id of its own. A link with none may really have been followed again.
    if (seen.includes(mark) && (landing.clickId || isReload(request))) return done();

    const marks = [...new Set([mark, ...seen])].slice(0, MOST_SEEN).join(".");
    const secure = publicUrl().startsWith("https:");
    const set = (name: string, value: string, path: string, maxAge: number): string =>
      fastifyCookie.serialize(name, value, {
        path,
        maxAge,
        secure,
        httpOnly: true,
        sameSite: "lax",
      });
    reply.header("set-cookie", [
      set(LANDING_COOKIE, toCookie(landing), "/api", LANDING_SECONDS),
      set(SEEN_COOKIE, marks, "/", SEEN_SECONDS),
    ]);
    done();
  });
}

function landingOf(request: FastifyRequest, now: number): Landing | undefined {
  const { method, url, routeOptions } = request;
  const queryAt = url.indexOf("?");
  // Files have routes of their own, and their replies may be cached for everyone.
  if (queryAt < 0 || method !== "GET" || routeOptions.url !== "/*") return undefined;
  if (!isArrival(request)) return undefined;
  return readLanding(new URLSearchParams(url.slice(queryAt)), now);
}

/** A link within the shop, such as to the other language, may still carry an advert's tags. */
function isArrival({ headers, host }: FastifyRequest): boolean {
  const isPage = (headers["sec-fetch-dest"] ?? "document") === "document";
  const from = headers.referer?.split("/")[2];
  return isPage && headers["sec-fetch-site"] !== "same-origin" && from !== host;
}

function isReload({ headers }: FastifyRequest): boolean {
  return /max-age=0|no-cache/.test(headers["cache-control"] ?? "");
}
