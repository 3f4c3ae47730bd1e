import { usePage } from "poshak/shared/runtime/page-context";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement, ReactNode } from "react";
import styles from "./entrance.module.css";

interface EntranceProps {
  title: string;
  text?: string;
  footnote: ReactNode;
  children: ReactNode;
}

/** The frame of the pages that the signed-out see. */
export function Entrance({ title, text, footnote, children }: EntranceProps): ReactElement {
  const { shop } = usePage();
  return (
    <main className={styles.entrance}>
      <PageMeta title={title} noindex />
      <div className={styles.heading}>
        <p className={styles.eyebrow}>{`${shop.name} back office`}</p>
        <h1>{title}</h1>
        {text && <p className={styles.text}>{text}</p>}
      </div>
      {children}
      <div className={styles.footnote}>{footnote}</div>
    </main>
  );
}
