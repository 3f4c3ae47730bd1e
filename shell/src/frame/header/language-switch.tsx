import clsx from "clsx";
import { localePrefix } from "poshak/shared/contracts/locale";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import { useLocation } from "react-router-dom";
import { BanglaName } from "./bangla-name";
import styles from "./header.module.css";

/** Each language is offered in its own words. */
const NAMES = { en: "English", bn: <BanglaName /> };

/** The same page in the other language, which is another document. */
export function LanguageSwitch(): ReactElement {
  const other = usePage().locale === "en" ? "bn" : "en";
  const { pathname, search } = useLocation();
  // Two slashes at the start of a link would name another site.
  const path = pathname.replace(/^[/\\]+/, "/");
  const prefix = localePrefix(other);
  const href = prefix + (prefix && path === "/" ? "" : path) + search;
  return (
    <a href={href} lang={other} hrefLang={other} className={clsx(styles.action, styles.language)}>
      {NAMES[other]}
    </a>
  );
}
