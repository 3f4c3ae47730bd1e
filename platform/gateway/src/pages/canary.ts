import { createHash, randomUUID } from "node:crypto";
import type { FastifyReply } from "fastify";
import type { Canary } from "../table/table";
import { readCookie, setCookie } from "./cookies";

const VISITOR_COOKIE = "poshak_visitor";
const MONTH_SECONDS = 30 * 24 * 3600;

/**
 * The parts whose canaries this visitor is in. The answer is the same on every instance, and keeps
 * them in as a share grows. Each canary draws its visitors afresh, and apart from the others.
 */
export function drawCanaries(canaries: Canary[], reply: FastifyReply, origin: string): string[] {
  if (canaries.length === 0) return [];
  const visitor = readCookie(reply.request, VISITOR_COOKIE) || nameVisitor(reply, origin);
  const isDrawn = ({ part, release, percent }: Canary): boolean => {
    // Builds that were made together may have the same id.
    const draw = createHash("sha256").update(`${part} ${release} ${visitor}`).digest();
    return draw.readUInt32BE() % 100 < percent;
  };
  return canaries.filter(isDrawn).map(({ part }) => part);
}

function nameVisitor(reply: FastifyReply, origin: string): string {
  const value = randomUUID();
  setCookie(reply, origin, { name: VISITOR_COOKIE, value, maxAge: MONTH_SECONDS });
  return value;
}
