import { type BrokenDown, REPORTS } from "@poshak/admin-contracts/reports";
import { Download } from "lucide-react";
import { requestUrl } from "poshak/shared/contracts/transport";
import { buttonClass } from "poshak/shared/ui/button";
import type { ReactElement } from "react";

interface CsvLinkProps {
  /** What the file holds, for those who cannot see which table it stands beside. */
  of: string;
  file: "profit" | "refusals" | "stock" | "ledger" | "payouts" | "missing-fees";
  query: Record<string, string>;
  text?: string;
}

export function CsvLink({ of, file, query, text = "CSV" }: CsvLinkProps): ReactElement {
  return (
    <a
      download
      aria-label={`${text}: ${of}`}
      className={buttonClass({ variant: "secondary", size: "small" })}
      href={requestUrl({ path: `${REPORTS}/${file}.csv`, query })}
    >
      <Download size={16} />
      {text}
    </a>
  );
}

export type Subject = "Profit" | "Refusals";

interface ReportCsvProps {
  report: BrokenDown<unknown>;
  subject: Subject;
  table: "summary" | "time" | "breakdown";
  of: string;
}

/** It names the days on screen, which a named period would not after midnight. */
export function ReportCsv({ report, subject, table, of }: ReportCsvProps): ReactElement {
  const { from, to, by } = report;
  const file = subject === "Profit" ? "profit" : "refusals";
  return <CsvLink of={of} file={file} query={{ from, to, by, table }} />;
}
