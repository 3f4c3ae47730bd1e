import { CODE_VALID_MS } from "poshak/shared/contracts/sms-code";
import type { Store } from "poshak/shared/runtime/stored";
import { createPersonalStore } from "poshak/shared/storage/personal-store";

export interface AwaitedCode {
  /** Names the order that it is for, so that no other opens the step. */
  order: string;
  sentAt: number;
}

/** Stored, because a cheap phone often reloads the page when its owner goes to read the SMS. */
export const awaitedCode: Store<AwaitedCode | null> = createPersonalStore({
  name: "awaited-code",
  read(stored) {
    const { order, sentAt } = Object(stored) as Record<string, unknown>;
    if (typeof order !== "string" || typeof sentAt !== "number") return null;
    return Date.now() - sentAt < CODE_VALID_MS ? { order, sentAt } : null;
  },
});

export function forgetCode(): void {
  awaitedCode.update(() => null);
}
