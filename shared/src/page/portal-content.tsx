import type { ReactNode } from "react";
import { partOf } from "./part-of";

/** What a remote draws outside its own areas is marked as its own, so that its styles follow it. */
export function portalContent(
  children: ReactNode,
  container: Element | DocumentFragment,
  part: string | undefined,
): ReactNode {
  const isOutside =
    container instanceof HTMLElement && container !== document.head && partOf(container) !== part;
  if (!isOutside) return children;
  return (
    <div data-part={part} style={{ display: "contents" }}>
      {children}
    </div>
  );
}
