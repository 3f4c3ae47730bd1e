import type { ImportJob } from "@poshak/admin-contracts/import-jobs";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Actions } from "../kit/layout";
import { useAction } from "../kit/use-action";
import { checkJob, startJob } from "./calls";
import styles from "./import.module.css";
import { JobPanel } from "./job-panel";
import { savedSoFar } from "./saved-so-far";

/** A check or an import that did not reach its end, as when the shop restarts. */
export function JobCutShort({ job }: { job: ImportJob }): ReactElement {
  const { busy, run } = useAction();
  const isImport = job.state === "stopped";
  return (
    <JobPanel job={job} title="Stopped">
      <Notice tone="danger" role="alert" className={styles.problems}>
        <p>
          {isImport
            ? `The import stopped after ${savedSoFar(job)}. Continuing is safe: nothing is added twice.`
            : "The check stopped before its end. Nothing was imported."}
        </p>
        {job.problems.map((problem) => (
          <p key={problem}>{problem}</p>
        ))}
      </Notice>
      <Actions>
        <Button busy={busy} onClick={() => run(() => (isImport ? startJob : checkJob)(job.id))}>
          {isImport ? "Continue" : "Check again"}
        </Button>
        <LinkButton variant="secondary" to="/admin/import">
          Import another file
        </LinkButton>
      </Actions>
    </JobPanel>
  );
}
