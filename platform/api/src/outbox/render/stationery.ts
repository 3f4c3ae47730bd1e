import { type Locale, localePrefix } from "poshak/shared/contracts/locale";
import type { ShopSettings } from "poshak/shared/contracts/shop";
import type { MailLook } from "./mail-look";

/** What a letter is laid out on. */
export interface Stationery {
  shop: ShopSettings;
  look: MailLook;
  origin: string;
  locale: Locale;
}

export function pageAddress({ origin, locale }: Stationery, path: string): string {
  return origin + localePrefix(locale) + path;
}

export function pictureAddress({ origin }: Stationery, picture: string): string {
  return picture.startsWith("/") ? origin + picture : picture;
}

export function contactLines({ shop: { contacts } }: Stationery): string[] {
  const ways = [contacts.phone, contacts.email].filter(Boolean).join(" · ");
  return [ways, contacts.address].filter(Boolean);
}
