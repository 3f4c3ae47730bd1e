import { createContext, useContext } from "react";
import type { AreaCode } from "../screen/remote-modules";
import type { Area } from "../screen/screen";
import type { SlotHost } from "../slots/slot-host";

/** How areas reach remotes: through federation in a browser, through bundles on the server. */
export interface AreaHost {
  /** May suspend, and throws when the remote cannot be loaded. */
  readCode(area: Area): AreaCode;
  releaseOf(part: string): string | undefined;
  /** What the server drew for the area, until the browser draws it or the shopper moves on. */
  serverHtml(area: Area): string | undefined;
  started(area: Area): void;
  failed(area: Area, error: unknown): void;
  fillers: SlotHost;
}

export const AreaHostContext = createContext<AreaHost | null>(null);

export function useAreaHost(): AreaHost {
  const host = useContext(AreaHostContext);
  if (!host) throw new Error("An area needs a host around it.");
  return host;
}
