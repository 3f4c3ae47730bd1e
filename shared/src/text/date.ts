import { DHAKA_OFFSET_MS } from "../contracts/dhaka-time";
import type { Locale } from "../contracts/locale";
import { localDigits } from "./number";

/** Epoch milliseconds, or an ISO date or time. */
type Moment = number | string;

const ZONELESS_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+$/;

const MONTHS: Record<Locale, string> = {
  en: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
  bn: "জানুয়ারি ফেব্রুয়ারি মার্চ এপ্রিল মে জুন জুলাই আগস্ট সেপ্টেম্বর অক্টোবর নভেম্বর ডিসেম্বর",
};

/** The day in Dhaka: `12 Oct 2025`. Text that is not a date is returned as it is. */
export function formatDate(moment: Moment, locale: Locale): string {
  const clock = dhakaClock(moment);
  if (!clock) return String(moment);
  const month = MONTHS[locale].split(" ")[clock.getUTCMonth()];
  return localDigits(`${clock.getUTCDate()} ${month} ${clock.getUTCFullYear()}`, locale);
}

/** The day and time in Dhaka: `12 Oct 2025, 3:05 pm`; Bangla uses the 24-hour clock. */
export function formatDateTime(moment: Moment, locale: Locale): string {
  const clock = dhakaClock(moment);
  if (!clock) return String(moment);
  const hours = clock.getUTCHours();
  const minutes = String(clock.getUTCMinutes()).padStart(2, "0");
  const time =
    locale === "en"
      ? `${hours % 12 || 12}:${minutes} ${hours < 12 ? "am" : "pm"}`
      : localDigits(`${hours}:${minutes}`, locale);
  return `${formatDate(moment, locale)}, ${time}`;
}

/** A date whose UTC fields read as Dhaka's clock. A time with no zone is taken as Dhaka's. */
function dhakaClock(moment: Moment): Date | undefined {
  const zoned = ZONELESS_TIME.test(String(moment)) ? `${moment}+06:00` : moment;
  const time = new Date(zoned).getTime();
  return Number.isNaN(time) ? undefined : new Date(time + DHAKA_OFFSET_MS);
}
