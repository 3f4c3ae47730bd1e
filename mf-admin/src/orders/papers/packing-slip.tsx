import type { AdminOrder } from "poshak/shared/contracts/admin-orders";
import { parcelContents } from "poshak/shared/contracts/parcel";
import type { ReactElement } from "react";
import { itemName, taka } from "../wording";
import { Paper } from "./paper";
import styles from "./paper.module.css";

export function PackingSlip({ order }: { order: AdminOrder }): ReactElement {
  const { isExchange, lines } = parcelContents(order.lines);
  const courier = [order.courier, order.consignment].filter(Boolean).join(" · ");
  return (
    <Paper title={isExchange ? "Exchange slip" : "Packing slip"} order={order}>
      <p className={styles.collect}>
        <span className={styles.label}>Amount to collect</span>
        <strong>{taka(order.toCollect)}</strong>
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
          {lines.map((line) => (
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
