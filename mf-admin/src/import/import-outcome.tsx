import { FORMAT_NAMES, type ImportReport } from "@poshak/admin-contracts/import";
import type { ImportJob } from "@poshak/admin-contracts/import-jobs";
import { LinkButton } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { counted } from "../kit/counted";
import { Actions } from "../kit/layout";
import { Differences } from "./differences";
import { Figures } from "./figures";
import { inThisTab } from "./in-this-tab";
import { JobPanel } from "./job-panel";
import { Warnings } from "./warnings";

interface ImportOutcomeProps {
  job: ImportJob;
  report: ImportReport;
}

export function ImportOutcome({ job, report }: ImportOutcomeProps): ReactElement {
  const { refusedPhotos } = inThisTab;
  return (
    <>
      <JobPanel job={job} title="Imported" format={FORMAT_NAMES[report.format]}>
        <Figures report={report} />
        <Notice tone="success" role="status">
          {`${counted(report.products, "product")} imported.`}
        </Notice>
        {refusedPhotos?.jobId === job.id &&
          refusedPhotos.sentences.map((sentence) => (
            <Notice key={sentence} tone="warning">
              {sentence}
            </Notice>
          ))}
        <Actions>
          <LinkButton to="/admin/products">See products</LinkButton>
          <LinkButton variant="secondary" to="/admin/import">
            Import another file
          </LinkButton>
        </Actions>
      </JobPanel>
      <Differences report={report} />
      <Warnings warnings={report.warnings} />
    </>
  );
}
