import type { CustomerErased } from "../../kernel/erasure";

const BENGALI_DIGITS = "০১২৩৪৫৬৭৮৯";
const DIGIT = "[0-9০-৯]";
const GAP = "[ .()-]{0,2}";
/** Stored letters are JSON, where a line break ends in a letter. */
const ADDRESS_START = String.raw`(?:(?<=\\n)|(?<![\w.+-]))`;

const literal = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

function spellingsOf(digits: string): string {
  return [...digits].map((digit) => `[${digit}${BENGALI_DIGITS[Number(digit)]}]`).join(GAP);
}

/** Takes a phone and some e-mail addresses out of free text, but not out of longer ones. */
export function redacting(phone: string, emails: string[]): CustomerErased["redact"] {
  const prefix = `(?:\\+?${spellingsOf("88")}${GAP})?(?:${spellingsOf("0")}${GAP})?`;
  const number = `(?<!${DIGIT})${prefix}${spellingsOf(phone.slice(1))}(?!${DIGIT})`;
  const addresses = emails.map((email) => `${ADDRESS_START}${literal(email)}(?!\\.?[\\w-])`);
  const pattern = new RegExp([number, ...addresses].join("|"), "gi");
  // Most text has neither, and this is many times quicker to rule out.
  const hint = new RegExp([spellingsOf(phone.slice(-6)), ...emails.map(literal)].join("|"), "i");
  return (text) => (hint.test(text) ? text.replace(pattern, "[erased]") : text);
}

export function holdingAnyOf(marks: string[]): (text: string) => boolean {
  const pattern = new RegExp(marks.map((mark) => `${literal(mark)}(?!\\w)`).join("|"));
  return (text) => marks.length > 0 && pattern.test(text);
}
