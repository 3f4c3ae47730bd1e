import type { CustomerAddress } from "@poshak/admin-contracts/customers";
import type { ReactElement } from "react";
import { counted } from "../kit/counted";
import { Muted, Panel } from "../kit/layout";
import { placeOf } from "../orders/wording";
import styles from "./customers.module.css";

export function AddressesPanel({ addresses }: { addresses: CustomerAddress[] }): ReactElement {
  return (
    <Panel title="Addresses">
      {addresses.length === 0 ? (
        <Muted>No address yet</Muted>
      ) : (
        <ul className={styles.lines}>
          {addresses.map((address) => (
            <li key={placeOf(address)}>
              <p className={styles.words}>{placeOf(address)}</p>
              <Muted>{address.orders > 0 ? counted(address.orders, "order") : "Imported"}</Muted>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
