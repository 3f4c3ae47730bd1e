import { BlockList, isIPv6 } from "node:net";
import type { FastifyRequest } from "fastify";

const PROXY_HEADERS = ["x-forwarded-for", "x-real-ip", "forwarded"];

const nearby = new BlockList();
nearby.addSubnet("127.0.0.0", 8);
nearby.addSubnet("10.0.0.0", 8);
nearby.addSubnet("172.16.0.0", 12);
nearby.addSubnet("192.168.0.0", 16);
nearby.addSubnet("fc00::", 7, "ipv6");
nearby.addAddress("::1", "ipv6");

/** Anyone can send such a header, so it counts only from the shop's own network or its staff. */
export function showsUntrustedProxy({ headers, ip, ips = [], staff }: FastifyRequest): boolean {
  const isTrusted = ips.length > 1;
  if (isTrusted || !PROXY_HEADERS.some((name) => name in headers)) return false;
  return Boolean(staff) || nearby.check(ip ?? "", isIPv6(ip) ? "ipv6" : "ipv4");
}
