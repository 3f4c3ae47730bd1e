import { type RawReply, send } from "./call";

/** Every address is new, so that no reply comes from a cache. Paths must have a query. */
export function uncachedGet(
  origin: string,
  headers: Record<string, string> = {},
): (path: string) => Promise<RawReply> {
  let serial = 0;
  return (path) => send(origin, { path: `${path}&serial=${serial++}`, headers });
}
