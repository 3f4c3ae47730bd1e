import type { ImportJob } from "@poshak/admin-contracts/import-jobs";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Panel } from "../kit/layout";
import styles from "./import.module.css";

interface JobPanelProps {
  job: ImportJob;
  title: string;
  /** What kind of file it is, once that is known. */
  format?: string;
  children: ReactNode;
}

/** Takes the focus, since the button that had it is gone at each step. */
export function JobPanel({ job, title, format, children }: JobPanelProps): ReactElement {
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.focus({ preventScroll: true }), []);
  return (
    <div ref={top} tabIndex={-1} className={styles.top}>
      <Panel title={title} text={[job.fileName, format, job.actor].filter(Boolean).join(" · ")}>
        {children}
      </Panel>
    </div>
  );
}
