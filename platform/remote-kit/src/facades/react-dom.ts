import { portalContent } from "poshak/internal/page/portal-content";
import type { Key, ReactNode, ReactPortal } from "react";
import ReactDom from "react-dom";

const part = (globalThis as { POSHAK_PART?: string }).POSHAK_PART;

// biome-ignore lint/performance/noBarrelFile: it stands for the whole library
export * from "react-dom";

export function createPortal(
  children: ReactNode,
  container: Element | DocumentFragment,
  key?: Key | null,
): ReactPortal {
  return ReactDom.createPortal(portalContent(children, container, part), container, key);
}

export default { ...ReactDom, createPortal };
