import { toLatinDigits } from "./phone";

export const CODE_LENGTH = 6;
/** Asking for another code sooner than this sends none. */
export const RESEND_AFTER_MS = 60_000;

/** The digits of a code, however it was typed or pasted. */
export function readSmsCode(typed: string): string {
  return toLatinDigits(typed.normalize("NFKC")).replace(/\D/g, "");
}
