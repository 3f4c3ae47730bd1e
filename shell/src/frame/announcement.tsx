import clsx from "clsx";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import styles from "./frame.module.css";

export function Announcement(): ReactNode {
  const { shop, locale } = usePage();
  const { link, [locale]: text } = shop.announcement ?? {};
  return (
    text && (
      <div className={clsx(styles.announcement, styles.own)}>
        {link ? <Link to={link}>{text}</Link> : <p>{text}</p>}
      </div>
    )
  );
}
