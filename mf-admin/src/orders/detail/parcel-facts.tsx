import type { AdminParcel } from "@poshak/admin-contracts/orders";
import { isOpen, linesIn } from "@poshak/admin-contracts/parcel";
import { formatDate, formatDateTime } from "poshak/shared/text/date";
import { Badge } from "poshak/shared/ui/badge";
import type { ReactElement } from "react";
import { Actions, Muted } from "../../kit/layout";
import { CHECK_FIRST, itemName, PARCEL_STATE_NAMES, taka } from "../wording";
import styles from "./detail.module.css";
import { DialogButton } from "./dialog-button";
import type { OrderDesk } from "./use-order-desk";

export function ParcelFacts(props: { desk: OrderDesk; parcel: AdminParcel }): ReactElement {
  const { desk, parcel } = props;
  const { number, state, expectedOn, deliveredAt } = parcel;
  const { parcels, lines, claimState } = desk.order;
  const facts = Object.entries({
    Courier: parcel.courier,
    Consignment: parcel.consignment,
    Expected: isOpen(parcel) && expectedOn && formatDate(expectedOn, "en"),
    Delivered: deliveredAt && formatDateTime(deliveredAt, "en"),
    Collects: isOpen(parcel) && (claimState === "open" ? CHECK_FIRST : taka(parcel.toCollect)),
  }).filter(([, value]) => value);
  const contents = linesIn(parcel, lines).map(
    (line) => `${line.quantity - line.returned} × ${itemName(line)}`,
  );
  // The buttons at the top of the page take the oldest parcel, so only a later one needs its own.
  const isNext = parcels.find((one) => one.state === state) === parcel;
  const own = { desk, parcel, variant: "quiet" } as const;

  return (
    <li aria-label={`Parcel ${number}`} className={styles.parcel}>
      <div className={styles.split}>
        <strong>{`Parcel ${number}`}</strong>
        <Badge tone={state === "Processing" ? "warning" : "neutral"}>
          {parcel.lostAt ? "Lost or damaged" : PARCEL_STATE_NAMES[state]}
        </Badge>
      </div>
      {parcels.length > 1 && contents.length > 0 && <Muted>{contents.join("; ")}</Muted>}
      {facts.length > 0 && (
        <dl className={styles.facts}>
          {facts.map(([label, value]) => (
            <div key={label} className={styles.split}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {state === "Processing" && !isNext && (
        <DialogButton {...own} opens="ship" action="ship">{`Ship ${number}`}</DialogButton>
      )}
      {parcel.courier !== null && desk.can("shipment") && (
        <Actions>
          <DialogButton {...own} opens="ship" action="shipment">
            Edit
          </DialogButton>
          {state === "Shipped" && !isNext && (
            <DialogButton {...own} opens="deliver" action="deliver">
              {`Mark ${number} delivered`}
            </DialogButton>
          )}
        </Actions>
      )}
    </li>
  );
}
