import clsx from "clsx";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import { useLocation } from "react-router-dom";
import { BanglaName } from "./bangla-name";
import styles from "./header.module.css";
import { inOtherLanguage } from "./other-language";

/** Each language is offered in its own words. */
const NAMES = { en: "English", bn: <BanglaName /> };

/** The same page in the other language, which is another document. */
export function LanguageSwitch(): ReactElement {
  const { pathname, search } = useLocation();
  const { other, href } = inOtherLanguage(usePage().locale, pathname, search);
  return (
    <a
      href={href}
      data-early-query
      lang={other}
      hrefLang={other}
      className={clsx(styles.action, styles.language)}
    >
      {NAMES[other]}
    </a>
  );
}
