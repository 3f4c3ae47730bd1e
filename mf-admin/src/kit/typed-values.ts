import { DHAKA_OFFSET_MS } from "poshak/shared/contracts/dhaka-time";
import { toLatinDigits } from "poshak/shared/contracts/phone";

/** Commas group thousands or lakhs. In `12,50` one might be a decimal point, so that is refused. */
const NUMBER = /^[+-]?(\d+|\d{1,3}(,\d{2,3})*,\d{3})(\.\d{1,2})?$/;

/** Reads `1280`, `Tk 1,280/-` or `১২৮০`. Nothing is null, and anything else is NaN. */
export function readNumber(typed: unknown): number | null {
  const text = toLatinDigits(String(typed ?? "")).replace(/^\s*(tk\.?|৳)|\/-\s*$|\s/gi, "");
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
