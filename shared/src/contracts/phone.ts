const BENGALI_ZERO = 0x09e6;
/** Spaces, punctuation, and the invisible marks that contacts apps paste. */
const SEPARATORS = /[\s\p{Pd}\p{Cf}().]/gu;
const MOBILE = /^(?:\+|00)?(?:880?)?0?(1[3-9]\d{8})$/;

export function toLatinDigits(text: string): string {
  return text.replace(/[০-৯]/g, (digit) => String(digit.charCodeAt(0) - BENGALI_ZERO));
}

/** A Bangladeshi mobile number, however it was typed, as `01XXXXXXXXX`; otherwise undefined. */
export function normalisePhone(typed: string): string | undefined {
  const compact = toLatinDigits(typed.normalize("NFKC")).replace(SEPARATORS, "");
  // A plus sign promises a country code, and "+1 713…" is not in Bangladesh.
  if (/^(\+|00)(?!88|0)/.test(compact)) return undefined;
  const national = MOBILE.exec(compact)?.[1];
  return national && `0${national}`;
}
