import { createStore, type Store } from "poshak/shared/runtime/stored";

/**
 * The idempotency key of an order that was sent and has had no answer. It outlives reloads and is
 * shared by tabs, so that however the order is sent again, the shop knows it for the same one.
 */
export const unansweredKey: Store<string | null> = createStore({
  key: "personal:order-key",
  read: (stored) => (typeof stored === "string" && /^key-\w{32}$/.test(stored) ? stored : null),
});

export function takeOrderKey(): string {
  const key = unansweredKey.get() ?? randomKey();
  unansweredKey.update(() => key);
  return key;
}

export function dropOrderKey(): void {
  unansweredKey.update(() => null);
}

/** `crypto.randomUUID` is missing on plain HTTP. */
function randomKey(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return `key-${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
