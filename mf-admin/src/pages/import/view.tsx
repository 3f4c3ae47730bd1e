import { isUnderWay } from "@poshak/admin-contracts/import-jobs";
import type { ViewProps } from "poshak/shared/page/loader";
import { buttonClass } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { AdminPage } from "../../frame/admin-page";
import { IMPORTS_API } from "../../import/calls";
import { ChooseFiles } from "../../import/choose-files";
import { ImportOutcome } from "../../import/import-outcome";
import { ImportReview } from "../../import/import-review";
import { JobCutShort } from "../../import/job-cut-short";
import { JobUnderWay } from "../../import/job-under-way";
import { RecentFiles } from "../../import/recent-files";
import { Columns, Panel } from "../../kit/layout";
import { PRODUCTS_API } from "../../products/calls";
import type { ImportData, loader } from "./loader";

export default function ImportPage({ data }: ViewProps<typeof loader>): ReactElement {
  return (
    <AdminPage
      staff={data.staff}
      title="Import"
      text="Add or update many products at once. Nothing changes until you have seen a preview."
    >
      <Step key={`${data.job?.id} ${data.job?.state}`} {...data} />
    </AdminPage>
  );
}

function Step({ menus, jobs, job, preview, report }: ImportData): ReactElement {
  if (job && preview) return <ImportReview job={job} preview={preview} />;
  if (job && report) return <ImportOutcome job={job} report={report} />;
  if (job && isUnderWay(job)) return <JobUnderWay job={job} />;
  if (job?.state === "stopped" || job?.state === "unchecked") return <JobCutShort job={job} />;
  return (
    <Columns aside={<Downloads />}>
      <ChooseFiles menus={menus} refused={job} />
      <RecentFiles jobs={jobs} />
    </Columns>
  );
}

function Downloads(): ReactElement {
  const className = buttonClass({ variant: "secondary", size: "small" });
  return (
    <>
      <Panel
        title="Template"
        text="One row for each colour and size. Only Name and Price are needed."
      >
        <a className={className} href={`${IMPORTS_API}/template.csv`} download>
          Download template
        </a>
      </Panel>
      <Panel title="Export" text="All your products in one sheet. Edit it and import it again.">
        <a className={className} href={`${PRODUCTS_API}.csv`} download>
          Export products
        </a>
      </Panel>
    </>
  );
}
