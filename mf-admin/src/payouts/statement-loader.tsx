import { MAX_PAYOUT_TEXT } from "@poshak/admin-contracts/payouts";
import {
  STATEMENT_LIMITS,
  STATEMENTS_API,
  type StatementReport,
  type StatementSample,
  statementReportSchema,
  statementSampleSchema,
} from "@poshak/admin-contracts/statements";
import { FileSpreadsheet } from "lucide-react";
import type { ApiRequest } from "poshak/shared/contracts/transport";
import { LinkButton } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useId, useState } from "react";
import { useNavigate } from "react-router-dom";
import { SHEET_TYPES } from "../import/sheet-types";
import { Warnings } from "../import/warnings";
import { adminCall, failureMessage } from "../kit/admin-call";
import { counted } from "../kit/counted";
import { Item, ItemList } from "../kit/item-list";
import { Muted, Panel } from "../kit/layout";
import { PhotoInput } from "../kit/photo-input";
import { LONG_MS, PAYOUTS } from "./calls";
import { ColumnsForm } from "./columns-form";

const { megabytes } = STATEMENT_LIMITS;

interface Progress {
  busy?: true;
  problem?: string;
  read?: { file: File; sample: StatementSample };
  report?: StatementReport;
}

function upload(path: string, file: File, query: ApiRequest["query"]): ApiRequest {
  const body = new FormData();
  body.append("file", file);
  return { method: "POST", path, query, body, timeoutMs: LONG_MS };
}

/** `couriers` are the names to suggest. */
export function StatementLoader({ couriers }: { couriers: string[] }): ReactElement {
  const [courier, setCourier] = useState("");
  const [{ busy, problem, read, report }, setProgress] = useState<Progress>({});
  const navigate = useNavigate();
  const names = useId();

  async function choose([file]: File[]): Promise<void> {
    if (!file || busy) return;
    if (!courier.trim()) return setProgress({ problem: "Name the courier first." });
    if (file.size > megabytes * 1024 * 1024) {
      return setProgress({ problem: `A file may be at most ${megabytes} MB. Split this one.` });
    }
    setProgress({ busy: true });
    const request = upload(`${STATEMENTS_API}/sample`, file, { courier });
    await adminCall(request, statementSampleSchema).then(
      (sample) => setProgress({ read: { file, sample } }),
      (error: unknown) => setProgress({ problem: failureMessage(error) }),
    );
  }

  async function load(file: File, query: ApiRequest["query"]): Promise<void> {
    const request = upload(STATEMENTS_API, file, { ...query, courier });
    const loaded = await adminCall(request, statementReportSchema);
    const [first, second] = loaded.payouts;
    const isPlain = first && first.added > 0 && !second && loaded.warnings.length === 0;
    if (isPlain) navigate(`${PAYOUTS.to}/${first.id}`);
    else setProgress({ report: loaded });
  }

  if (report) return <Report {...report} />;
  return (
    <>
      <Panel title="Statement">
        <TextField
          label="Courier"
          hint="Spell it as on its parcels."
          list={names}
          autoComplete="off"
          maxLength={MAX_PAYOUT_TEXT}
          value={courier}
          onChange={({ target }) => setCourier(target.value)}
        />
        <datalist id={names}>
          {couriers.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <PhotoInput
          label={busy ? "Reading…" : "CSV or Excel file"}
          accept={SHEET_TYPES}
          icon={FileSpreadsheet}
          onChoose={choose}
        />
        {problem && (
          <Notice tone="danger" role="alert">
            {problem}
          </Notice>
        )}
      </Panel>
      {read && (
        <ColumnsForm
          fileName={read.file.name}
          sample={read.sample}
          onLoad={(query) => load(read.file, query)}
        />
      )}
    </>
  );
}

function Report({ payouts, warnings }: StatementReport): ReactElement {
  const [title, text] = payouts.some(({ added }) => added > 0)
    ? ["Loaded", "Nothing new is recorded on your orders until you accept it."]
    : ["Loaded before", "The shop already has every line of this file, and counts none twice."];
  return (
    <>
      <Panel title={title} text={text}>
        <ItemList>
          {payouts.map(({ id, reference, lines, added }) => (
            <Item
              key={id}
              buttons={
                <LinkButton size="small" to={`${PAYOUTS.to}/${id}`}>
                  Check it
                </LinkButton>
              }
            >
              {reference}
              <Muted>{`${counted(lines, "line")}, ${added} new`}</Muted>
            </Item>
          ))}
        </ItemList>
      </Panel>
      <Warnings warnings={warnings} />
    </>
  );
}
