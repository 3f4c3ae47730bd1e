import { parseCookie, stringifySetCookie } from "cookie";
import type { FastifyReply, FastifyRequest } from "fastify";

export function readCookie(request: FastifyRequest, name: string): string | undefined {
  const { cookie } = request.headers;
  return cookie?.includes(name) ? parseCookie(cookie)[name] : undefined;
}

interface Cookie {
  name: string;
  value: string;
  /** In seconds; 0 removes the cookie. */
  maxAge: number;
}

/** Scripts cannot read it. */
export function setCookie(reply: FastifyReply, origin: string, cookie: Cookie): void {
  const secure = origin.startsWith("https:");
  reply.header(
    "set-cookie",
    stringifySetCookie({ ...cookie, secure, path: "/", httpOnly: true, sameSite: "lax" }),
  );
}
