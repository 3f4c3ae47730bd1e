import type { Observable } from "rxjs";
import { after } from "../screen/screen";

/*
 * While any dialog is open, the history has one more entry for the same screen, so that Back closes
 * the dialog and not the page. It is watched from here, so every remote's dialogs have it.
 */

/** A browser may drop a script's step back, and links must not wait on it for good. */
const STEP_BACK_MS = 1000;

let stepping: Promise<unknown> | undefined;

const isOnEntry = (): boolean => history.state?.dialog === true;
const openDialogs = (): HTMLDialogElement[] => [
  ...document.querySelectorAll<HTMLDialogElement>("dialog[open]"),
];

/** Whether the `popstate` under way is this module's doing, and not the shopper's. */
export const isSteppingBack = (): boolean => stepping !== undefined;

/** Steps off the dialogs' entry, if the browser is on it. Write to the history only afterwards. */
export function leaveDialogEntry(): Promise<unknown> | undefined {
  if (stepping || !isOnEntry()) return stepping;
  // A timer, so that every listener to this event still sees the step as under way.
  const arrived = new Promise((resolve) => {
    addEventListener("popstate", () => setTimeout(resolve), { once: true });
  });
  stepping = Promise.race([arrived, after(STEP_BACK_MS, undefined)]).then(() => {
    stepping = undefined;
    // After whoever waited has written their entry.
    if (!isOnEntry()) setTimeout(keepEntry);
  });
  history.back();
  return stepping;
}

function keepEntry(): void {
  if (!openDialogs()[0]) leaveDialogEntry();
  else if (!isOnEntry() && !stepping) history.pushState({ ...history.state, dialog: true }, "");
}

/** Back closes the topmost dialog, as Escape does. Another page closes them all. */
export function closeDialogsOnBack(shown: Observable<{ location: { pathname: string } }>): void {
  let { pathname } = window.location;
  shown.subscribe(({ location }) => {
    if (location.pathname !== pathname) for (const dialog of openDialogs()) dialog.close();
    pathname = location.pathname;
  });
  addEventListener("popstate", () => {
    if (!stepping) openDialogs().pop()?.close();
    keepEntry();
  });
  new MutationObserver(keepEntry).observe(document, { subtree: true, attributeFilter: ["open"] });
  // A reload keeps the entry, but not its dialog.
  keepEntry();
}
