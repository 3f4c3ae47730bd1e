import type { Account } from "../tags/protocol";
import type { Vendor } from "./vendor";

interface Fbq {
  (...call: unknown[]): void;
  /** Meta's script adds it, and then works through the queue. */
  callMethod?: (...call: unknown[]) => void;
}

export function pixel({ id, url }: Account): Vendor {
  const queue: unknown[][] = [];
  const fbq: Fbq = (...call) => (fbq.callMethod ? fbq.callMethod(...call) : queue.push(call));
  Object.assign(fbq, { queue, push: fbq, loaded: true, version: "2.0" });
  // The shop reports each page itself, and the Pixel would drop all but a document's first.
  Object.assign(fbq, { disablePushState: true, allowDuplicatePageViews: true });
  Object.assign(window, { fbq, _fbq: fbq });
  fbq("set", "autoConfig", false, id);
  fbq("init", id);
  return {
    script: url,
    tell: ({ name, data, eventId }) =>
      fbq("track", name, data, eventId ? { eventID: eventId } : {}),
    silence: () => fbq("consent", "revoke"),
  };
}
