import type { DispatchParcel } from "@poshak/admin-contracts/dispatch";
import type { OrderChangeInput } from "@poshak/admin-contracts/order-changes";
import type { OrderReport } from "@poshak/admin-contracts/orders";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { ConfirmButton } from "../kit/confirm";
import { counted } from "../kit/counted";
import { Panel } from "../kit/layout";
import { useReload } from "../kit/use-reload";
import { changeOrders, type Ticked } from "../orders/order-calls";
import { BulkShipDialog } from "../orders/queue/bulk-ship-dialog";
import { RefusedOrders } from "../orders/queue/refused-orders";
import { sayNotUploaded } from "./calls";
import styles from "./dispatch.module.css";
import { PackingSteps } from "./packing-steps";
import { ParcelLine } from "./parcel-line";

interface SheetProps {
  courierName: string;
  parcels: DispatchParcel[];
}

/** The parcels that are on one courier's upload sheets, and are still in the shop. */
export function SheetPanel({ courierName, parcels }: SheetProps): ReactElement {
  const reload = useReload();
  const [isShipping, setShipping] = useState(false);
  const [report, setReport] = useState<OrderReport>();
  const leaving = parcels.filter(({ obstacle }) => !obstacle);

  async function ship(change: OrderChangeInput, orders: Ticked[]): Promise<void> {
    const outcome = await changeOrders(orders, change);
    setReport(outcome);
    await reload(() => setShipping(false));
    if (outcome.accepted > 0) toast.success(`${counted(outcome.accepted, "parcel")} handed over`);
  }

  return (
    <Panel
      title={`${courierName} sheet`}
      text={`${counted(parcels.length, "parcel")}. Upload the sheet on ${courierName}'s site, and correct any later change there too.`}
    >
      {report && <RefusedOrders title="These were not handed over" report={report} />}
      <div className={styles.buttons}>
        {leaving.length > 0 && (
          <PackingSteps
            parcels={leaving}
            handOver={(variant) => (
              <Button variant={variant} onClick={() => setShipping(true)}>
                {`Hand over ${leaving.length}`}
              </Button>
            )}
          />
        )}
        <NotUploaded courierName={courierName} parcels={parcels} />
      </div>
      <details className={styles.fold}>
        <summary>Show parcels</summary>
        <ul className={styles.parcels}>
          {parcels.map((parcel) => (
            <li key={parcel.number}>
              <ParcelLine parcel={parcel}>{parcel.address}</ParcelLine>
            </li>
          ))}
        </ul>
      </details>
      {isShipping && (
        <BulkShipDialog
          orders={leaving.map((parcel) => ({ ...parcel, id: parcel.orderId, parcel }))}
          courier={courierName}
          onSend={ship}
          onClose={() => setShipping(false)}
        />
      )}
    </Panel>
  );
}

export function NotUploaded({ courierName, parcels }: SheetProps): ReactElement {
  return (
    <ConfirmButton
      variant="quiet"
      size="normal"
      title={`Take ${counted(parcels.length, "parcel")} off the sheet?`}
      text={`Do so only if ${courierName}'s panel has none of them. Otherwise, sending them again makes two bookings.`}
      confirmLabel="Take off"
      onConfirm={() => sayNotUploaded(parcels)}
    >
      Not uploaded
    </ConfirmButton>
  );
}
