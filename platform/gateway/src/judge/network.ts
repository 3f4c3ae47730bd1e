import ipaddr from "ipaddr.js";

/** One subscriber may be given a whole /48, which is three groups of an IPv6 address. */
const GROUPS_OF_SUBSCRIBER = 3;

/** What tells one visitor from another. Unlike a cookie, it cannot be made up. */
export function networkOf(address: string): string {
  if (!address.includes(":") || !ipaddr.IPv6.isValid(address)) return withoutPort(address);
  const parsed = ipaddr.IPv6.parse(address);
  if (parsed.isIPv4MappedAddress()) return parsed.toIPv4Address().toString();
  return parsed.parts.slice(0, GROUPS_OF_SUBSCRIBER).join(":");
}

/** Some proxies forward `address:port`, and the port differs with each connection. */
function withoutPort(address: string): string {
  const [, inBrackets, plain] = /^(?:\[(.+)\]|([\d.]+)):\d+$/.exec(address) ?? [];
  return inBrackets ? networkOf(inBrackets) : (plain ?? address);
}
