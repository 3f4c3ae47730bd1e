import { normalizeIP } from "@fastify/rate-limit";

/** Stands for an address, or for all those of one IPv6 subscriber. Many people may share it. */
export function networkOf(ip: string): string {
  return normalizeIP(ip);
}
