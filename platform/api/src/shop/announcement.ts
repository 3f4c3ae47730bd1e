import type { Announcement } from "@poshak/admin-contracts/announcement";
import { filledTextIn } from "@poshak/admin-contracts/owner-text";
import { isDue } from "@poshak/admin-contracts/schedule";
import type { Locale } from "poshak/shared/contracts/locale";
import type { Promises } from "poshak/shared/contracts/promises";
import type { Shop } from "poshak/shared/contracts/shop";

/** What the bar says at this moment, if anything. */
export function showAnnouncement(
  written: Announcement | null,
  promises: Promises,
  now: number,
): Shop["announcement"] {
  if (!written || written.hidden || !isDue(written, now)) return undefined;
  const say = (locale: Locale): string => filledTextIn(written.text, locale, promises);
  const [en, bn] = [say("en"), say("bn")];
  return en || bn ? { en, bn, link: written.link } : undefined;
}
