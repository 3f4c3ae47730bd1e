import type { Cart } from "poshak/shared/cart/line";

/** What the shell and the inline script tell each other, through the document. */
interface Signals {
  /** To the shell: intents are waiting, and now is a good time to apply them. */
  "intents-due": undefined;
  /** To the inline script: storage has changed. The shell's cart counts even if storage refused it. */
  "shopper-changed": Cart;
  /** To whatever waits for the page to come alive: an area has failed, so it will not. */
  "area-failed": undefined;
}

/** On the root element while there are intents to apply. */
export const PENDING_ATTRIBUTE = "data-intents";

export function signal<Name extends keyof Signals>(name: Name, detail?: Signals[Name]): void {
  document.dispatchEvent(new CustomEvent(name, { detail }));
}

export function onSignal<Name extends keyof Signals>(
  name: Name,
  listener: (detail: Signals[Name] | null) => void,
): void {
  document.addEventListener(name, (event) => listener((event as CustomEvent).detail));
}
