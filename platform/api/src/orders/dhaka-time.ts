/** Bangladesh keeps no daylight saving time. */
export const DHAKA_OFFSET_MS = 6 * 60 * 60 * 1000;

/** `2026-03-10 18:05`, which a spreadsheet reads as a time. */
export function dhakaTime(moment: number): string {
  return new Date(moment + DHAKA_OFFSET_MS).toISOString().slice(0, 16).replace("T", " ");
}
