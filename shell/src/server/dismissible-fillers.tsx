import { fillingOf, type Manifest } from "poshak/internal/federation/release";
import { renderToStaticMarkup } from "react-dom/server";
import script from "../early/hide-dismissed?inline-script";
import type { Slots } from "../slots/place";

/** The same text on every page, so that one hash allows it. */
export const DISMISSAL_SCRIPT: string = script;

/**
 * For the head, if any filler names an `untilCookie`. A cached page holds the filler for everyone,
 * and hiding it any later would move the page.
 */
export function dismissalHead(manifests: Manifest[], slots: Slots): string {
  const fillers = manifests.flatMap((manifest) =>
    manifest.slots.flatMap((slot) => {
      const { untilCookie } = fillingOf(manifest, slot);
      const selector = `[data-filler="${slot}"][data-part="${manifest.name}"]`;
      return untilCookie && slots[slot] ? [[untilCookie, selector]] : [];
    }),
  );
  if (fillers.length === 0) return "";
  return renderToStaticMarkup(<script data-until={JSON.stringify(fillers)}>{script}</script>);
}
