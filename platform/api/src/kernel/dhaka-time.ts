import { DHAKA_OFFSET_MS } from "poshak/internal/contracts/dhaka-time";

/** `2026-03-10 18:05`, which a spreadsheet reads as a time. */
export function dhakaTime(moment: number): string {
  return new Date(moment + DHAKA_OFFSET_MS).toISOString().slice(0, 16).replace("T", " ");
}
