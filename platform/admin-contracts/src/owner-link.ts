import { splitLocale } from "poshak/shared/contracts/locale";
import * as z from "zod/mini";

const MAX_LINK_LENGTH = 500;

/** A browser reads `//host` and `/\host` as another site. */
const SHOP_PATH = /^\/(?!\/)[^\s\\\p{Cc}]*$/u;
const MEDIA_LINK = /^(https:\/\/[^\s/]+\.|\/\w)\S*$/;
const OTHER_LINKS = [
  /^https?:\/\/[\p{L}\p{M}\d.-]+(:\d{1,5})?([/?#][^\s\p{Cc}]*)?$/iu,
  /^tel:\+?\d[\d()-]{2,}$/i,
  /^mailto:[^\s@]+@[^\s@]+$/i,
];

export function isShopPath(link: string): boolean {
  return SHOP_PATH.test(link);
}

function isOwnerLink(link: string): boolean {
  return isShopPath(link) || OTHER_LINKS.some((form) => form.test(link));
}

/** A link leads to the page in the reader's language, whichever language it was copied from. */
function withoutLanguage(link: string): string {
  if (!isShopPath(link)) return link;
  return link.replace(/^[^?#]*/, (path) => splitLocale(path).path);
}

/** It stops at the length, since some patterns would take minutes over a megabyte. */
export const linkText: z.ZodMiniString<string> = z.string().check(
  z.trim(),
  z.maxLength(MAX_LINK_LENGTH, {
    error: `Use at most ${MAX_LINK_LENGTH} characters`,
    abort: true,
  }),
);

/** An uploaded file's path, or an https address. Empty means none. */
export const mediaLink: z.ZodMiniString<string> = linkText.check(
  z.refine(
    (link: string) => link === "" || MEDIA_LINK.test(link),
    "Enter a full address that starts with https://",
  ),
);

/** A path of the shop, or an http, https, tel or mailto address. Empty means no link. */
export const ownerLinkSchema: z.ZodMiniString<string> = linkText.check(
  z.overwrite(withoutLanguage),
  z.refine(
    (link: string) => link === "" || isOwnerLink(link),
    "Enter a page of the shop, such as /contact-us, or an address that starts with https://, tel: or mailto:",
  ),
);
