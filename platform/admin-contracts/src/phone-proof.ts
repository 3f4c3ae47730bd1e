/**
 * How a shopper's cash order met the shop's wish for a code: with the `code`, or by the phone's
 * `history`. It is unverified if the code was `unsent` by the shop, or `skipped` by the sender.
 */
export type PhoneProof = "code" | "history" | "unsent" | "skipped";

export function isUnverified(proof: string | null | undefined): boolean {
  return proof === "unsent" || proof === "skipped";
}
