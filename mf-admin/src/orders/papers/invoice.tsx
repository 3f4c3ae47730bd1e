import type { AdminOrder } from "@poshak/admin-contracts/orders";
import { RATE_PER_PERCENT, vatIncluded } from "@poshak/admin-contracts/vat";
import { formatMoneyExact } from "poshak/shared/text/money";
import { returnPromise } from "poshak/shared/text/promises";
import type { ReactElement } from "react";
import { OrderAmounts } from "../amounts";
import { itemName, taka } from "../wording";
import { Paper } from "./paper";
import styles from "./paper.module.css";

export function Invoice({ order }: { order: AdminOrder }): ReactElement {
  const { returnDays, vatRate } = order;
  return (
    <Paper title="Invoice" order={order} bin={order.bin}>
      <table className={styles.lines}>
        <thead>
          <tr>
            <th scope="col">Item</th>
            <th scope="col">Qty</th>
            <th scope="col">Price</th>
            <th scope="col">Amount</th>
          </tr>
        </thead>
        <tbody>
          {order.lines.map((line) => (
            <tr key={line.id}>
              <td>
                <p>{itemName(line)}</p>
                {line.returned > 0 && <p className={styles.small}>{`${line.returned} returned`}</p>}
              </td>
              <td>{line.quantity - line.returned}</td>
              <td>{taka(line.unitPrice)}</td>
              <td>{taka((line.quantity - line.returned) * line.unitPrice)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className={styles.sums}>
        <OrderAmounts order={order} />
        {vatRate !== null && order.status !== "Cancelled" && (
          <p className={styles.vat}>
            <span>{`Goods include ${vatRate / RATE_PER_PERCENT}% VAT`}</span>
            <span>{formatMoneyExact(vatIncluded(order), "en")}</span>
          </p>
        )}
      </div>
      {returnDays !== null && <p className={styles.small}>{returnPromise({ returnDays }, "en")}</p>}
    </Paper>
  );
}
