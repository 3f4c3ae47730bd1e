import { deliveryToBeAdded } from "@poshak/admin-contracts/order-balance";
import type { AdminOrder, AdminParcel } from "@poshak/admin-contracts/orders";
import { isOpen, linesIn, parcelsToSend } from "@poshak/admin-contracts/parcel";
import type { ReactElement } from "react";
import { CHECK_FIRST, itemName, taka } from "../wording";
import { Paper } from "./paper";
import styles from "./paper.module.css";

/** A slip for each parcel that is to be sent or, if there is none, for the newest. */
export function PackingSlips({ order }: { order: AdminOrder }): ReactElement[] {
  const toSend = parcelsToSend(order.parcels);
  return (toSend.length > 0 ? toSend : order.parcels.slice(-1)).map((parcel) => (
    <PackingSlip key={parcel.number} order={order} parcel={parcel} />
  ));
}

function PackingSlip({ order, parcel }: { order: AdminOrder; parcel: AdminParcel }): ReactElement {
  const title = parcel.exchange > 0 ? "Exchange slip" : "Packing slip";
  const courier = [parcel.courier, parcel.consignment].filter(Boolean).join(" · ");
  const toCollect =
    taka(isOpen(parcel) ? parcel.toCollect : 0) + (deliveryToBeAdded(order) ? " + delivery" : "");
  return (
    <Paper title={title} number={parcel.number} order={order}>
      <p className={styles.collect}>
        <span className={styles.label}>Amount to collect</span>
        <strong>{order.claimState === "open" && isOpen(parcel) ? CHECK_FIRST : toCollect}</strong>
      </p>
      {courier && <p>{courier}</p>}
      {order.note && <p className={styles.recipient}>{`Note: ${order.note}`}</p>}
      <table className={styles.lines}>
        <thead>
          <tr>
            <th scope="col">Item</th>
            <th scope="col">Qty</th>
          </tr>
        </thead>
        <tbody>
          {linesIn(parcel, order.lines).map((line) => (
            <tr key={line.id}>
              <td>
                <p>{itemName(line)}</p>
                <p className={styles.small}>{line.sku}</p>
              </td>
              <td>{line.quantity - line.returned}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Paper>
  );
}
