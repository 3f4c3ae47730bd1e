import { FORMAT_NAMES, type ImportPreview } from "@poshak/admin-contracts/import";
import type { ImportJob } from "@poshak/admin-contracts/import-jobs";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { counted } from "../kit/counted";
import { Actions } from "../kit/layout";
import { PhotoInput } from "../kit/photo-input";
import { useLeaveWarning } from "../kit/use-leave-warning";
import { Differences } from "./differences";
import { DiscardButton } from "./discard-button";
import { Figures } from "./figures";
import { sentHere } from "./in-this-tab";
import { JobPanel } from "./job-panel";
import { ProgressBar } from "./progress-bar";
import { SampleTable } from "./sample-table";
import { useImportStart } from "./use-import-start";
import { Warnings } from "./warnings";

interface ImportReviewProps {
  job: ImportJob;
  preview: ImportPreview;
}

/** What a file would do, and the button that does it. */
export function ImportReview({ job, preview }: ImportReviewProps): ReactElement {
  const [chosen, setChosen] = useState(sentHere(job.id)?.photos ?? []);
  const byName = new Map(chosen.map((photo) => [photo.name, photo]));
  const photos = preview.pictures.flatMap((name) => byName.get(name) ?? []);
  const missing = preview.pictures.length - photos.length;
  const [run, start] = useImportStart(job.id, photos);
  useLeaveWarning(run.step === "photos");

  return (
    <>
      <JobPanel job={job} title="Preview" format={FORMAT_NAMES[preview.format]}>
        <Figures report={preview} photos={preview.pictures.length} />
        {run.step === "waiting" && missing > 0 && (
          <>
            <Notice tone="warning">
              {`This page does not have ${counted(missing, "photo")} that the file uses. Choose the photos again, or they are left out.`}
            </Notice>
            <PhotoInput
              label="Photos"
              multiple
              onChoose={(more) => setChosen([...chosen, ...more])}
            />
          </>
        )}
        {run.step === "waiting" && run.failure && (
          <Notice tone="danger" role="alert">
            {`${run.failure} Importing again is safe: nothing is added twice.`}
          </Notice>
        )}
        {run.step === "waiting" && (
          <Actions>
            <Button onClick={start}>{`Import ${counted(preview.products, "product")}`}</Button>
            <DiscardButton job={job} label="Back" />
          </Actions>
        )}
        {run.step === "photos" && (
          <ProgressBar
            label={`Uploading photos: ${run.done} of ${photos.length}`}
            share={run.done / photos.length}
          />
        )}
        {run.step === "starting" && <ProgressBar label="Starting" />}
      </JobPanel>
      <Differences report={preview} />
      <Warnings warnings={preview.warnings} />
      <SampleTable preview={preview} />
    </>
  );
}
