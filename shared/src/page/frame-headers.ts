import { FRAMED_VIEW } from "../federation/release-path";

/** For each request to the shop. The frame of a preview names its view, and other tabs have none. */
export function frameHeaders(): Record<string, string> {
  const view = globalThis.frameElement?.getAttribute(`data-${FRAMED_VIEW}`);
  return view ? { [FRAMED_VIEW]: view } : {};
}
