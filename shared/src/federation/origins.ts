/** What a remote may do with an outside origin. */
export const ORIGIN_KINDS = [
  "connect",
  "script",
  "style",
  "image",
  "media",
  "font",
  "frame",
  "form",
] as const;
export type OriginKind = (typeof ORIGIN_KINDS)[number];

/** No character that means something in a Content-Security-Policy can match. */
const PLAIN_ADDRESS = /^(https?|wss?):\/\/([a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::\d+)?(\/[!-~]*)?$/i;
const LOOPBACK = ["localhost", "127.0.0.1"];
const MAX_HOST_LENGTH = 100;

/** Why an address cannot open its origin, if it cannot. Only a setting's address may have a path. */
export function addressFault(
  address: string,
  kind: OriginKind,
  { withPath }: { withPath: boolean },
): string | undefined {
  const [, scheme = "", host = "", path = "/"] = PLAIN_ADDRESS.exec(address.toLowerCase()) ?? [];
  if (!host || host.length > MAX_HOST_LENGTH || !URL.canParse(address)) {
    return "must name one host, as https://api.example.com does, with no wildcard or keyword";
  }
  if (scheme.startsWith("ws") && kind !== "connect") return "is a WebSocket, which only connects";
  if (["http", "ws"].includes(scheme) && !LOOPBACK.includes(host)) {
    return `must use ${scheme}s, since ${scheme} is only for ${LOOPBACK.join(" and ")}`;
  }
  return withPath || path === "/" ? undefined : "must be an origin, with no path";
}
