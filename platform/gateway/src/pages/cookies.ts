import { fastifyCookie } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";

export function readCookie(request: FastifyRequest, name: string): string | undefined {
  const { cookie } = request.headers;
  return cookie?.includes(name) ? fastifyCookie.parse(cookie)[name] : undefined;
}

interface Cookie {
  name: string;
  value: string;
  /** In seconds; 0 removes the cookie. */
  maxAge: number;
}

/** Scripts cannot read it. */
export function setCookie(reply: FastifyReply, origin: string, cookie: Cookie): void {
  const { name, value, maxAge } = cookie;
  const secure = origin.startsWith("https:");
  const options = { maxAge, secure, path: "/", httpOnly: true, sameSite: "lax" } as const;
  reply.header("set-cookie", fastifyCookie.serialize(name, value, options));
}
