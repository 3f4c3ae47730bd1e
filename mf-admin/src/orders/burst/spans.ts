import { MAX_BURST_MINUTES } from "@poshak/admin-contracts/order-bursts";

const DAY_MINUTES = 24 * 60;

/** The choices for `?span=`. */
export const SPANS = [
  { value: "15m", label: "The last 15 minutes", minutes: 15 },
  { value: "1h", label: "The last hour", minutes: 60 },
  { value: "6h", label: "The last 6 hours", minutes: 6 * 60 },
  { value: "", label: "The last 24 hours", minutes: DAY_MINUTES },
  { value: "7d", label: "The last 7 days", minutes: MAX_BURST_MINUTES },
];

export function minutesOf(span: string | null): number {
  return SPANS.find(({ value }) => value === span)?.minutes ?? DAY_MINUTES;
}
