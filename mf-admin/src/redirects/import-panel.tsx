import { REDIRECT_LIMITS, type RedirectReport } from "@poshak/admin-contracts/redirects";
import { FileSpreadsheet } from "lucide-react";
import { formatNumber } from "poshak/shared/text/number";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { SHEET_TYPES } from "../import/sheet-types";
import { Warnings } from "../import/warnings";
import { failureMessage } from "../kit/admin-call";
import { Panel } from "../kit/layout";
import { PhotoInput } from "../kit/photo-input";
import { importRedirects } from "./calls";

const { fileMegabytes } = REDIRECT_LIMITS;

export function ImportPanel(): ReactElement {
  const [state, setState] = useState<{ busy?: true; report?: RedirectReport; problem?: string }>(
    {},
  );
  const { busy, report, problem } = state;

  async function send([file]: File[]): Promise<void> {
    if (!file || busy) return;
    if (file.size > fileMegabytes * 1024 * 1024) {
      return setState({ problem: `A file may be at most ${fileMegabytes} MB. Split this one.` });
    }
    setState({ busy: true });
    const outcome = await importRedirects(file).then(
      (done) => ({ report: done }),
      (error: unknown) => ({ problem: failureMessage(error) }),
    );
    setState(outcome);
  }

  return (
    <>
      <Panel
        title="Import a list"
        text="Shopify's export of URL redirects, or your own sheet with the columns Redirect from and Redirect to."
      >
        <PhotoInput
          label={busy ? "Importing…" : "Redirect file"}
          accept={SHEET_TYPES}
          icon={FileSpreadsheet}
          onChoose={send}
        />
        {problem && (
          <Notice tone="danger" role="alert">
            {problem}
          </Notice>
        )}
        {report && (
          <Notice tone="success" role="status">
            {summaryOf(report)}
          </Notice>
        )}
      </Panel>
      {report && <Warnings warnings={report.warnings} />}
    </>
  );
}

function summaryOf({ added, changed, unchanged, skipped }: RedirectReport): string {
  const counts = { added, changed, "already here": unchanged, skipped };
  const parts = Object.entries(counts).filter(([label, count]) => count > 0 || label === "added");
  return `${parts.map(([label, count]) => `${formatNumber(count, "en")} ${label}`).join(", ")}.`;
}
