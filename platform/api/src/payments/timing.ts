import type { ApiSettings } from "../kernel/settings";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

export function holdMs(settings: ApiSettings): number {
  return settings.PAYMENT_HOLD_MINUTES * MINUTE;
}

/** After this no new payment for the order can start. */
export function heldUntil(order: { placedAt: number }, settings: ApiSettings): number {
  return order.placedAt + holdMs(settings);
}

/** Providers are asked often about something new, and ever less often as it ages. */
export function nextCheck(since: number, now: number): number {
  return now + Math.min(Math.max(Math.round((now - since) / 2), MINUTE), 6 * HOUR);
}
