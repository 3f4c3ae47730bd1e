import { knowledgeOf } from "@poshak/admin-contracts/report-figures";
import type { Figures } from "@poshak/admin-contracts/reports";
import type { Poisha } from "poshak/shared/contracts/money";
import { formatMoneyExact } from "poshak/shared/text/money";
import type { ReactElement } from "react";
import styles from "./reports.module.css";

/** For a table, whose caption names the currency. */
export const bare = (amount: Poisha): string => formatMoneyExact(amount, "en").replace("Tk ", "");

export function Missing(): ReactElement {
  return <span className={styles.gap}>Missing</span>;
}

interface FigureProps {
  of: Figures;
  name: keyof Figures;
  write?(amount: Poisha): string;
}

/** An amount that never passes for whole while a cost is missing from it. */
export function Figure({ of, name, write = bare }: FigureProps): ReactElement {
  const knowledge = knowledgeOf(of, name);
  if (knowledge === "missing") return <Missing />;
  return (
    <>
      <span className={name === "profit" && of.profit < 0 ? styles.loss : undefined}>
        {write(of[name])}
      </span>
      {knowledge === "partly" && (
        <small className={styles.gap}>{name === "profit" ? " at most" : " so far"}</small>
      )}
    </>
  );
}
