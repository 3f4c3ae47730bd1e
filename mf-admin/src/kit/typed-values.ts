import { DHAKA_OFFSET_MS } from "poshak/internal/contracts/dhaka-time";
import { toLatinDigits } from "poshak/shared/contracts/phone";

/** Commas group thousands or lakhs. In `12,50` one might be a decimal point, so that is refused. */
const NUMBER = /^[+-]?(\d+|\d{1,3}(,\d{2,3})*,\d{3})(\.\d{1,2})?$/;

/** What people write beside a number. A field takes only its own: `15%` is not 15 taka. */
const UNIT_MARKS = {
  count: /(pcs?\.?|pieces?|টি|টা)$/i,
  taka: /^(taka|tk\.?|bdt|৳)|(\/[-=])?(taka|tk\.?|bdt|৳|টাকা)?$/gi,
  percent: /(%|percent|শতাংশ)(off)?$/i,
  inches: /(inch(es)?|in\.?|["”″]|ইঞ্চি)$/i,
};
export type Unit = keyof typeof UNIT_MARKS;

/** Reads `১২৮০`, `Tk 1,280/-` or `15%`. Nothing is null, and anything else is NaN. */
export function readNumber(typed: unknown, unit: Unit): number | null {
  const unspaced = toLatinDigits(String(typed ?? "")).replace(/\s/g, "");
  const text = unspaced.replace(UNIT_MARKS[unit], "");
  if (text === "") return null;
  return NUMBER.test(text) ? Number(text.replaceAll(",", "")) : Number.NaN;
}

/** What a `datetime-local` input shows for a moment in Dhaka, wherever the browser is. */
export function toDhakaInput(time: number | null | undefined): string {
  return time ? new Date(time + DHAKA_OFFSET_MS).toISOString().slice(0, 16) : "";
}

export function fromDhakaInput(value: string): number | null {
  return Date.parse(`${value}+06:00`) || null;
}
