import { toLatinDigits } from "poshak/shared/contracts/phone";

/** The same for an address however it is spaced, punctuated or capitalised. */
export function lettersOf(address: string): string {
  return toLatinDigits(address.normalize("NFKC").toLowerCase()).replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}
