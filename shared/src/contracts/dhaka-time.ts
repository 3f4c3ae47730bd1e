/** Bangladesh keeps no daylight saving time. */
export const DHAKA_OFFSET_MS = 6 * 60 * 60 * 1000;
