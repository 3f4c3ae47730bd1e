import { toLatinDigits } from "./phone";

export const CODE_LENGTH = 6;
export const CODE_VALID_MS: number = 10 * 60_000;
/** Asking for another code sooner than this sends none. */
export const RESEND_AFTER_MS = 60_000;

/** The digits of a code, however it was typed or pasted. */
export function readSmsCode(typed: string): string {
  return toLatinDigits(typed.normalize("NFKC")).replace(/\D/g, "");
}

/** What a cash order carries for a shop that may ask for a code. With neither, it is put on hold. */
export interface CodeAnswer {
  /** As the shopper typed it. */
  smsCode?: string | undefined;
  /** Has the shop send a code if it wants one: `once` while it is good, or `again`. */
  sendCode?: "once" | "again" | undefined;
}

export const CODE_REFUSALS = ["code-sent", "code-wrong", "code-expired", "too-many-codes"] as const;
export type CodeRefusal = (typeof CODE_REFUSALS)[number];
