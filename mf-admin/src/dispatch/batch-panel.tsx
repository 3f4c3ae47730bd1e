import type { Dispatch } from "@poshak/admin-contracts/dispatch";
import type { OrderReport } from "@poshak/admin-contracts/orders";
import { formatDateTime } from "poshak/shared/text/date";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { ConfirmButton } from "../kit/confirm";
import { counted } from "../kit/counted";
import { Panel } from "../kit/layout";
import { RefusedOrders } from "../orders/queue/refused-orders";
import { taka } from "../orders/wording";
import { type Batch, isMoving, mayLeave } from "./batches";
import { statusOf } from "./booking-words";
import { handOver, takeBack } from "./calls";
import styles from "./dispatch.module.css";
import { PackingSteps } from "./packing-steps";
import { ParcelLine } from "./parcel-line";

export function BatchPanel(props: { batch: Batch; pauses: Dispatch["pauses"] }): ReactElement {
  const { courier, courierName, createdAt, parcels } = props.batch;
  const [report, setReport] = useState<OrderReport>();
  const bookings = parcels.map(({ booking }) => booking);
  const moving = bookings.filter(isMoving);
  const booked = parcels.filter(({ booking }) => booking.state === "booked");
  const leaving = parcels.filter(mayLeave);
  const staying = parcels.length - moving.length - leaving.length;
  const pause = props.pauses.find((one) => one.courier === courier)?.reason;
  const delay = moving.length > 0 && (pause ?? moving.find(({ problem }) => problem)?.problem);
  const total = taka(leaving.reduce((sum, { toCollect }) => sum + toCollect, 0));

  async function handOverAll(): Promise<void> {
    const outcome = await handOver(leaving.map(({ booking }) => booking));
    setReport(outcome);
    if (outcome.accepted > 0) toast.success(`${counted(outcome.accepted, "parcel")} handed over`);
  }

  return (
    <Panel title={`${courierName} batch`} text={formatDateTime(createdAt, "en")}>
      <div className={styles.progress}>
        <p role="status">
          <strong>{`${booked.length} of ${parcels.length} booked`}</strong>
          {staying > 0 && <a href="#to-see-to">{`${staying} to see to`}</a>}
        </p>
        {moving.length > 0 && (
          <progress
            aria-label="Booking"
            max={parcels.length}
            value={parcels.length - moving.length}
          />
        )}
      </div>
      {delay && (
        <Notice tone="warning">{`${delay} The waiting parcels keep their place, and go on once that is mended.`}</Notice>
      )}
      {report && <RefusedOrders title="These were not handed over" report={report} />}
      <div className={styles.buttons}>
        {/* Printing in mid-queue would leave some parcels without a label. */}
        {moving.length > 0 && !delay && <Button busy>Booking…</Button>}
        {(moving.length === 0 || delay) && leaving.length > 0 && (
          <PackingSteps
            parcels={leaving}
            handOver={(variant) => (
              <ConfirmButton
                variant={variant}
                size="normal"
                title={`Has ${courierName} taken ${counted(leaving.length, "parcel")}?`}
                text={`They collect ${total}. Each customer is told, and the orders can no longer be edited or cancelled.`}
                confirmLabel="Hand over"
                onConfirm={handOverAll}
              >
                {`Hand over ${leaving.length}`}
              </ConfirmButton>
            )}
          />
        )}
        {delay && (
          <ConfirmButton
            variant="secondary"
            size="normal"
            title={`Stop waiting for ${courierName}?`}
            text="The parcels that have not been booked go back to Ready to book, where you can choose another courier."
            confirmLabel="Stop waiting"
            onConfirm={() => takeBack(moving)}
          >
            Stop waiting
          </ConfirmButton>
        )}
      </div>
      <details className={styles.fold}>
        <summary>Show parcels</summary>
        <ul className={styles.parcels}>
          {parcels.map((parcel) => (
            <li key={parcel.booking.id}>
              <ParcelLine parcel={parcel}>{statusOf(parcel.booking)}</ParcelLine>
            </li>
          ))}
        </ul>
      </details>
    </Panel>
  );
}
