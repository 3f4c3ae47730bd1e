import { describeStep, type ImportJob } from "@poshak/admin-contracts/import-jobs";
import { isApiError } from "poshak/shared/api/api-error";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { Actions, Muted } from "../kit/layout";
import { usePolling } from "../kit/use-polling";
import { useReload } from "../kit/use-reload";
import { fetchJob } from "./calls";
import { DiscardButton } from "./discard-button";
import { JobPanel } from "./job-panel";
import { ProgressBar } from "./progress-bar";

function unlessDiscarded(error: unknown): undefined {
  if (!isApiError(error) || error.status !== 404) throw error;
}

/** Follows a check or an import, and loads the page again when it ends. */
export function JobUnderWay({ job }: { job: ImportJob }): ReactElement {
  const [step, setStep] = useState(job.step);
  const reload = useReload();
  const failure = usePolling(async () => {
    const latest = await fetchJob(job.id).catch(unlessDiscarded);
    if (latest?.state === job.state) setStep(latest.step);
    else await reload();
  });
  const isCheck = job.state === "checking";
  return (
    <JobPanel job={job} title={isCheck ? "Checking" : "Importing"}>
      {step && (
        <ProgressBar
          label={describeStep(step)}
          share={step.total > 0 ? step.done / step.total : undefined}
        />
      )}
      {failure && <Notice tone="warning" role="alert">{`${failure} Still trying.`}</Notice>}
      <Muted>You can leave this page. The work goes on, and the shop stays open.</Muted>
      {isCheck && (
        <Actions>
          <DiscardButton job={job} label="Cancel" />
        </Actions>
      )}
    </JobPanel>
  );
}
