import { type Cart, lineKey } from "poshak/shared/cart/line";
import type { ReactElement } from "react";
import { rowKey } from "../lines/row-key";
import type { CartCheck } from "../lines/use-cart-check";
import { useMessages } from "../messages/use-messages";
import { CartRow } from "./cart-row";
import styles from "./cart-table.module.css";

interface CartTableProps {
  lines: Cart;
  oldPrices: CartCheck["oldPrices"];
  /** The button that had the focus has gone with its line. */
  onLineGone(): void;
}

export function CartTable({ lines, oldPrices, onLineGone }: CartTableProps): ReactElement {
  const t = useMessages();
  const { product, price, size, quantity } = t.cart;
  return (
    <table className={styles.table} aria-label={t.cart.title}>
      <thead className={styles.head}>
        <tr>
          {[product, price, size, quantity, t.totals.total, t.line.remove].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      {lines.map((line) => (
        <CartRow
          key={rowKey(line, lines)}
          line={line}
          oldPrice={oldPrices[lineKey(line)]}
          onGone={onLineGone}
        />
      ))}
    </table>
  );
}
