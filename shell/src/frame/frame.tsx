import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "../messages/use-messages";
import favicon from "./favicon.svg";
import "./fonts.css";
import "./picture-first.css";
import { Footer } from "./footer/footer";
import styles from "./frame.module.css";
import { Header } from "./header/header";

// The same elements on every render, so that React passes over them when the screen changes.
const header = <Header />;
const footer = <Footer />;

export function Frame({ children }: { children: ReactNode }): ReactElement {
  const { shop } = usePage();
  return (
    <div className={styles.frame}>
      <link rel="icon" href={shop.logo || favicon} />
      <a href="#main" className={styles.skip}>
        {useMessages().skipToContent}
      </a>
      {header}
      <main id="main" tabIndex={-1} className={styles.main}>
        {children}
      </main>
      {footer}
    </div>
  );
}
