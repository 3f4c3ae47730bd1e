import type { Locale } from "poshak/shared/contracts/locale";
import { localDigits } from "poshak/shared/text/number";
import { declaredAction } from "./declared-action";
import { pendingIntents } from "./intent-queue";
import { isEarly } from "./live-areas";
import { bagCount, isListed, pendingPress, takeShellsCart } from "./shopper-state";
import { onSignal, PENDING_ATTRIBUTE, signal } from "./signals";

/** The server's HTML is the same for everyone, so this draws the bag's count and the toggles into it. */
export function followShopperState(): void {
  // An observer runs before the browser paints what the parser has added.
  const parsing = new MutationObserver(showShopperState);
  parsing.observe(document, { childList: true, subtree: true });
  document.addEventListener("DOMContentLoaded", () => parsing.disconnect());

  onSignal("shopper-changed", (cart) => {
    if (cart) takeShellsCart(cart);
    showShopperState();
  });
  for (const type of ["storage", "pageshow", "online", "visibilitychange"]) {
    addEventListener(type, () => {
      showShopperState();
      signal("intents-due");
    });
  }
}

export function showShopperState(): void {
  const intents = pendingIntents();
  document.documentElement.toggleAttribute(PENDING_ATTRIBUTE, intents.length > 0);
  showBag(bagCount(intents));
  for (const control of document.querySelectorAll<HTMLElement>("[data-intent][aria-pressed]")) {
    const action = declaredAction(control);
    if (!action || !("toggle" in action.shows)) continue;
    const entry = [action.shows.toggle, action.data?.id] as const;
    // A live view follows the stored list itself.
    const stored = isEarly(control) ? isListed(...entry) : undefined;
    const pressed = pendingPress(intents, ...entry) ?? stored;
    if (pressed !== undefined) control.setAttribute("aria-pressed", `${pressed}`);
  }
}

function showBag(count: number): void {
  const badge = document.querySelector<HTMLElement>("[data-bag]");
  const digits = count > 0 ? localDigits(count, document.documentElement.lang as Locale) : "";
  if (!badge || badge.textContent === digits) return;
  const labels: string[] = JSON.parse(badge.dataset.bag ?? "");
  // A new element, so that its animation runs again.
  const number = Object.assign(document.createElement("span"), { textContent: digits });
  badge.replaceChildren(digits && number);
  badge
    .closest("a")
    ?.setAttribute("aria-label", `${labels[Math.min(count, 2)]}`.replace("#", digits));
}
