import type { ApiSettings } from "../core/settings";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

export function holdMs(settings: ApiSettings): number {
  return settings.PAYMENT_HOLD_MINUTES * MINUTE;
}

/** Providers are asked often about something new, and ever less often as it ages. */
export function nextCheck(since: number, now: number): number {
  return now + Math.min(Math.max(Math.round((now - since) / 2), MINUTE), 6 * HOUR);
}
