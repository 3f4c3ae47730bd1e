import { CUSTOMER_FILE_LIMITS, type CustomerReport } from "@poshak/admin-contracts/customers";
import { FileSpreadsheet } from "lucide-react";
import type { ViewProps } from "poshak/shared/page/loader";
import { Button, buttonClass } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { sendCustomerFile } from "../../customers/calls";
import { ImportOutcome } from "../../customers/import-outcome";
import { AdminPage } from "../../frame/admin-page";
import { SHEET_TYPES } from "../../import/sheet-types";
import { failureMessage } from "../../kit/admin-call";
import { counted } from "../../kit/counted";
import { Panel } from "../../kit/layout";
import { PhotoInput } from "../../kit/photo-input";
import type { loader } from "./loader";

const { megabytes, rows } = CUSTOMER_FILE_LIMITS;

interface State {
  checked?: { file: File; preview: CustomerReport } | undefined;
  report?: CustomerReport;
  busy?: boolean;
  problem?: string;
}

export default function ImportCustomersPage({ data }: ViewProps<typeof loader>): ReactElement {
  const [{ checked, report, busy = false, problem }, setState] = useState<State>({});

  async function take(meanwhile: State, step: () => Promise<State>): Promise<void> {
    setState({ ...meanwhile, busy: true });
    setState(await step().catch((error) => ({ ...meanwhile, problem: failureMessage(error) })));
  }

  async function check([file]: File[]): Promise<void> {
    if (!file || busy) return;
    if (file.size > megabytes * 1024 * 1024) {
      return setState({ problem: `A file may be at most ${megabytes} MB. Split this one.` });
    }
    await take({}, async () => ({
      checked: { file, preview: await sendCustomerFile(file, "import/preview") },
    }));
  }

  const save = (file: File): Promise<void> =>
    take({ checked }, async () => ({ report: await sendCustomerFile(file, "import") }));

  return (
    <AdminPage
      staff={data.staff}
      title="Import customers"
      text="A file adds only what the shop lacks, so importing it twice does no harm."
      back={{ to: "/admin/customers", label: "Customers" }}
      narrow
    >
      <Panel
        title="File"
        text={`Shopify's export of customers, or a sheet with the columns Name and Phone. At most ${counted(rows, "row")} and ${megabytes} MB.`}
      >
        <PhotoInput
          label={busy && !checked ? "Checking…" : "Customer file"}
          accept={SHEET_TYPES}
          icon={FileSpreadsheet}
          onChoose={check}
        />
        {problem && (
          <Notice tone="danger" role="alert">
            {problem}
          </Notice>
        )}
      </Panel>
      {checked && (
        <ImportOutcome
          title="Preview"
          text={`Nothing in ${checked.file.name} is saved yet.`}
          report={checked.preview}
        >
          <Button busy={busy} onClick={() => save(checked.file)}>
            Import
          </Button>
        </ImportOutcome>
      )}
      {report && (
        <ImportOutcome title="Imported" text="Nobody was mailed or texted." report={report}>
          <Link to="/admin/customers" className={buttonClass({})}>
            See customers
          </Link>
        </ImportOutcome>
      )}
    </AdminPage>
  );
}
