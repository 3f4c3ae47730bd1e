import { FORMAT_NAMES, groupWarnings, type ImportPreview } from "poshak/shared/contracts/import";
import { formatNumber } from "poshak/shared/text/number";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useEffect, useRef } from "react";
import { counted } from "../kit/counted";
import { Actions, Muted, Panel } from "../kit/layout";
import { useLeaveWarning } from "../kit/use-leave-warning";
import type { Upload } from "./calls";
import styles from "./import.module.css";
import { SampleTable } from "./sample-table";
import { useImportRun } from "./use-import-run";

const MAX_MESSAGES = 200;

interface ImportReviewProps {
  upload: Upload;
  preview: ImportPreview;
  onBack(keepChoices: boolean): void;
}

/** What a file would do, the button that does it, and how far it has come. */
export function ImportReview({ upload, preview, onBack }: ImportReviewProps): ReactElement {
  const [run, start] = useImportRun(upload, preview);
  const top = useRef<HTMLDivElement>(null);
  useLeaveWarning(run.step === "photos");
  useEffect(() => {
    // The button that had the focus is gone at each of these steps.
    if (run.step === "waiting" || run.step === "done") top.current?.focus();
  }, [run.step]);

  return (
    <>
      <div ref={top} tabIndex={-1} className={styles.top}>
        <Panel
          title={run.step === "done" ? "Imported" : "Preview"}
          text={`${upload.file.name} · ${FORMAT_NAMES[preview.format]}`}
        >
          <Figures preview={preview} />
          {run.step === "waiting" && (
            <>
              {run.failure && (
                <Notice tone="danger" role="alert">
                  {`${run.failure} Importing again is safe: nothing is added twice.`}
                </Notice>
              )}
              <Actions>
                <Button onClick={start}>{`Import ${counted(preview.products, "product")}`}</Button>
                <Button variant="secondary" onClick={() => onBack(true)}>
                  Back
                </Button>
              </Actions>
            </>
          )}
          {"total" in run && (
            <label className={styles.progress}>
              <span>
                {`${run.step === "photos" ? "Uploading photos" : "Saving products"}: ${run.done} of ${run.total}`}
              </span>
              <progress value={run.done} max={run.total} />
            </label>
          )}
          {run.step === "done" && (
            <>
              <Notice tone="success" role="status">
                {`${counted(preview.products, "product")} imported.`}
              </Notice>
              {run.refusedPhotos.map((message) => (
                <Notice key={message} tone="warning">
                  {message}
                </Notice>
              ))}
              <Actions>
                <LinkButton to="/admin/products">See products</LinkButton>
                <Button variant="secondary" onClick={() => onBack(false)}>
                  Import another file
                </Button>
              </Actions>
            </>
          )}
        </Panel>
      </div>
      {preview.warnings.length > 0 && <Warnings preview={preview} />}
      {run.step !== "done" && <SampleTable preview={preview} />}
    </>
  );
}

function Figures({ preview }: { preview: ImportPreview }): ReactElement {
  const figures = {
    New: preview.created,
    Updated: preview.updated,
    Variants: preview.variants,
    "In stock": preview.stock,
    Photos: preview.pictures.length,
    Warnings: preview.warnings.length,
  };
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{formatNumber(figure, "en")}</dd>
        </div>
      ))}
    </dl>
  );
}

function Warnings({ preview }: { preview: ImportPreview }): ReactElement {
  const groups = groupWarnings(preview.warnings);
  return (
    <Panel title="Warnings" text="These do not stop the import. Each says what is done instead.">
      <ul className={styles.warnings}>
        {groups.slice(0, MAX_MESSAGES).map(({ rows, message }) => (
          <li key={message}>
            <span>{message}</span>
            <Muted>{rows}</Muted>
          </li>
        ))}
      </ul>
      {groups.length > MAX_MESSAGES && <Muted>{`And ${groups.length - MAX_MESSAGES} more.`}</Muted>}
    </Panel>
  );
}
