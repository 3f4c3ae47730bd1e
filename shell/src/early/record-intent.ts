import { partOf } from "poshak/internal/page/part-of";
import { dataOf, declaredAction } from "./declared-action";
import { pendingIntents, storeIntent } from "./intent-queue";
import { isEarly } from "./live-areas";
import { bagCount } from "./shopper-state";
import { showNotice } from "./show-notice";
import { showShopperState } from "./show-shopper-state";
import { signal } from "./signals";

/** Stores and acknowledges the use of a button or a form. False when it is left to the view. */
export function recordIntent(control: HTMLElement): boolean {
  const action = declaredAction(control);
  if (!action) return false;
  const { intent: name, shows } = action;
  const part = partOf(control) ?? "shell";
  const pending = pendingIntents();
  // A live button must not overtake the taps that were recorded before it.
  const isBehind = !("notice" in shows) && pending.some((one) => one.part === part);
  const data = isEarly(control) || isBehind ? dataOf(control, action) : undefined;
  if (!data) return false;

  if ("toggle" in shows) data.pressed = control.getAttribute("aria-pressed") !== "true";
  const intent = { part, name, data, shows };
  // The view has its own words for a line that is in the bag already.
  if ("bag" in shows && bagCount([...pending, intent]) === bagCount(pending)) return false;
  if (!storeIntent(intent)) return false;

  if ("notice" in shows) {
    showNotice(shows.notice);
    if (shows.resetsForm) (control as HTMLFormElement).reset();
  }
  showShopperState();
  signal("intents-due");
  return true;
}
