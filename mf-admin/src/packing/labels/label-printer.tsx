import type { Labels } from "@poshak/admin-contracts/packing";
import { useStore } from "poshak/shared/runtime/stored";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { LabelSheets } from "./label-sheets";
import styles from "./labels.module.css";
import { chosenPaper } from "./papers";
import { takePrintWish } from "./print-wish";
import { useFonts } from "./use-fonts";

export function LabelPrinter({ labels, leftOut }: Labels): ReactElement {
  const paper = useStore(chosenPaper);
  const fonts = useFonts();

  /** The print dialog would hide a warning, so then it waits for a tap. */
  function printIfAsked(isWhole: boolean): void {
    if (takePrintWish() && isWhole && fonts === "loaded") print();
  }

  return (
    <div className={styles.printer}>
      {fonts === "loading" && <p role="status">Preparing the labels…</p>}
      {fonts === "failed" && (
        <Notice tone="danger" role="alert" className={styles.screenOnly}>
          A font did not arrive, so Bangla may print as boxes. Reload the page before you print.
        </Notice>
      )}
      {fonts !== "loading" && (
        <LabelSheets
          key={[paper.id, ...labels.map(({ stamp }) => stamp)].join()}
          labels={labels}
          leftOut={leftOut}
          paper={paper}
          onReady={printIfAsked}
        />
      )}
    </div>
  );
}
