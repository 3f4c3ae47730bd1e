import { Slot } from "poshak/shared/runtime/slot";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "../messages/use-messages";
import "./early-notice.css";
import "../look/fonts.css";
import "./load-order.css";
import { Announcement } from "./announcement";
import { Footer } from "./footer/footer";
import styles from "./frame.module.css";
import { Header } from "./header/header";

// The same elements on every render, so that React passes over them when the screen changes.
const announcement = <Slot name="announcement" className={styles.announcement} />;
const header = <Header />;
const footer = <Footer />;

export function Frame({ children }: { children: ReactNode }): ReactElement {
  const { announcements, skipToContent } = useMessages();
  return (
    <div className={styles.frame}>
      <a href="#main" className={styles.skip}>
        {skipToContent}
      </a>
      <aside aria-label={announcements} className={styles.announcements}>
        <Announcement />
        {announcement}
      </aside>
      {header}
      <main id="main" tabIndex={-1} className={styles.main}>
        {children}
      </main>
      {footer}
    </div>
  );
}
