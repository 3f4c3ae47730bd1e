import { createHash, randomUUID } from "node:crypto";
import type { FastifyReply } from "fastify";
import type { Canary } from "../table/table";
import { readCookie, setCookie } from "./cookies";

const VISITOR_COOKIE = "poshak_visitor";
const MONTH_SECONDS = 30 * 24 * 3600;

/**
 * Gives the same answer for a visitor on every instance, and keeps them in as the share grows.
 * Each canary draws its visitors afresh.
 */
export function isInCanary(canary: Canary, reply: FastifyReply, origin: string): boolean {
  let visitor = readCookie(reply.request, VISITOR_COOKIE);
  if (!visitor) {
    visitor = randomUUID();
    setCookie(reply, origin, { name: VISITOR_COOKIE, value: visitor, maxAge: MONTH_SECONDS });
  }
  const draw = createHash("sha256").update(`${canary.release} ${visitor}`).digest();
  return draw.readUInt32BE() % 100 < canary.percent;
}
