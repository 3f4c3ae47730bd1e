import { FRAMED_VIEW } from "poshak/internal/federation/release-path";
import { framedAddress, shopPage } from "./frame-address";

export function openInFrame(frame: HTMLIFrameElement, page: string, view: string): void {
  frame.contentWindow?.location.replace(framedAddress(page, view));
}

/**
 * Keeps a frame inside its view, and reports its page, or undefined if it could not load one. No
 * event tells of a router's move or of a document's start, so it looks before each paint.
 */
export function watchFrame(
  frame: HTMLIFrameElement,
  view: string,
  onMove: (page: string | undefined) => void,
): () => void {
  let known: Document | null | undefined;
  let href: string | undefined;

  function meet(shown: Document): void {
    const { defaultView: inner } = shown;
    // Its address may have changed since, but this is the one that the server answered.
    const asked = inner?.performance.getEntriesByType("navigation")[0]?.name ?? shown.URL;
    const isInView = new URL(asked).searchParams.get(FRAMED_VIEW) === view;
    frame.style.visibility = isInView ? "" : "hidden";
    if (isInView) inner?.addEventListener("click", followLink);
    else openInFrame(frame, shown.URL, view);
  }

  /** A link that the shop's router has left to the browser. Other sites open in a new tab. */
  function followLink(event: MouseEvent): void {
    const link = (event.target as Element).closest?.<HTMLAnchorElement>("a[href]");
    if (event.defaultPrevented || !link?.protocol.startsWith("http")) return;
    if (link.getAttribute("href")?.startsWith("#") || link.hasAttribute("download")) return;
    event.preventDefault();
    if (link.origin !== location.origin) window.open(link.href, "_blank", "noopener");
    else frame.contentWindow?.location.assign(framedAddress(link.href, view));
  }

  function look(): void {
    request = requestAnimationFrame(look);
    const shown = frame.contentDocument;
    if (shown?.URL === "about:blank" || (shown === known && shown?.URL === href)) return;
    if (shown && shown !== known) meet(shown);
    known = shown;
    href = shown?.URL;
    onMove(href && shopPage(href));
  }

  let request = requestAnimationFrame(look);
  return () => cancelAnimationFrame(request);
}
