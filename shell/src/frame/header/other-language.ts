import { type Locale, localePrefix } from "poshak/shared/contracts/locale";

/** The same page in the other language. `path` has no language prefix. */
export function inOtherLanguage(
  locale: Locale,
  path: string,
  search: string,
): { other: Locale; href: string } {
  const other = locale === "en" ? "bn" : "en";
  // Two slashes at the start of a link would name another site.
  const local = path.replace(/^[/\\]+/, "/");
  const prefix = localePrefix(other);
  return { other, href: prefix + (prefix && local === "/" ? "" : local) + search };
}
