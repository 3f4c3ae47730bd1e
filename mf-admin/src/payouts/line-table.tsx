import {
  type LineFee,
  PAYOUT_LINES_API,
  PAYOUT_PAGE_SIZE,
  type PayoutLine,
  type PayoutLines,
} from "@poshak/admin-contracts/payouts";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { ConfirmButton } from "../kit/confirm";
import { type Column, DataTable } from "../kit/data-table";
import { Muted } from "../kit/layout";
import { taka } from "../orders/wording";
import { VerdictBadge } from "./badges";
import { PAYOUTS, send } from "./calls";
import styles from "./payouts.module.css";
import { TieDialog } from "./tie-dialog";

const PAYOUT: Column<PayoutLine> = {
  header: "Payout",
  kind: "wide",
  cell: ({ payout }) => (
    <Link to={`${PAYOUTS.to}/${payout.id}`}>{`${payout.courier} ${payout.reference}`}</Link>
  ),
};

const fee = (line: PayoutLine, name: LineFee): string =>
  line.unsaid.includes(name) ? "Not given" : taka(line[name]);

const COLUMNS: Column<PayoutLine>[] = [
  { header: "Parcel", cell: (line) => <LineName line={line} /> },
  { header: "Collected", kind: "number", cell: ({ collected }) => taka(collected) },
  { header: "Delivery fee", kind: "number", cell: (line) => fee(line, "deliveryFee") },
  { header: "Cash fee", kind: "number", cell: (line) => fee(line, "cashFee") },
  { header: "Net", kind: "number", cell: ({ net }) => taka(net) },
  { header: "Result", cell: (line) => <Result line={line} /> },
];
const WITH_PAYOUT = [...COLUMNS.slice(0, 1), PAYOUT, ...COLUMNS.slice(1)];

export function LineTable(
  props: PayoutLines & { empty: string; namesPayout?: boolean },
): ReactElement {
  const { items, total, empty, namesPayout } = props;
  return (
    <div className={styles.lines}>
      <DataTable
        label="Lines"
        columns={namesPayout ? WITH_PAYOUT : COLUMNS}
        rows={items}
        rowId={({ id }) => id}
        paging={{ total, pageSize: PAYOUT_PAGE_SIZE }}
        empty={{ title: empty }}
      />
    </div>
  );
}

function LineName({ line }: { line: PayoutLine }): ReactElement {
  const { parcel, consignment, reference } = line;
  const [name = "No number", other] = [consignment, reference].flatMap((one) => one ?? []);
  const beneath = parcel ? consignment : other;
  return (
    <div>
      {parcel ? <Link to={`/admin/orders/${parcel.orderId}`}>{parcel.number}</Link> : name}
      {beneath && <Muted>{beneath}</Muted>}
    </div>
  );
}

function Result({ line }: { line: PayoutLine }): ReactElement {
  const { id, verdict, remark, parcel, isChangeable } = line;
  const [isTying, setTying] = useState(false);
  const mayBeWrong = verdict !== "matches" && verdict !== "by-hand";
  return (
    <div className={styles.result}>
      <VerdictBadge verdict={verdict} />
      {remark && <Muted>{remark}</Muted>}
      {isChangeable && verdict === "repeated" && (
        <ConfirmButton
          variant="secondary"
          title="Count this line too?"
          text="Do this only if the courier really paid or charged for this parcel again, as when it makes up a shortfall. Then accept the payout."
          confirmLabel="Count it"
          onConfirm={() => send("POST", `${PAYOUT_LINES_API}/${id}/count`)}
        >
          Count it too
        </ConfirmButton>
      )}
      {isChangeable && (mayBeWrong || line.isWritten || line.isTied) && (
        <Button
          variant={parcel ? "quiet" : "secondary"}
          size="small"
          onClick={() => setTying(true)}
        >
          {parcel ? "Change parcel" : "Tie to a parcel"}
        </Button>
      )}
      {isTying && <TieDialog line={line} onClose={() => setTying(false)} />}
    </div>
  );
}
