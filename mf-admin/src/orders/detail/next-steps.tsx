import { isErased } from "@poshak/admin-contracts/erased-order";
import { cashExpected } from "@poshak/admin-contracts/parcel";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { Doubts } from "../doubts";
import styles from "./detail.module.css";
import { DialogButton } from "./dialog-button";
import type { OrderDesk } from "./use-order-desk";

const USUAL_STEPS = [
  ["release", "Release the hold"],
  ["switch-to-cash", "Switch to cash"],
  ["confirm", "Confirm"],
] as const;

/** What stands in the order's way, then the moves that its state allows, the usual one first. */
export function NextSteps({ desk }: { desk: OrderDesk }): ReactElement {
  const { order, can } = desk;
  const lacksAddress = can("edit") && (!order.address || order.cityId === null);
  const waiting = order.parcels.find(({ state }) => state === "Processing");
  const onTheWay = order.parcels.find(({ state }) => state === "Shipped");
  const step = { desk, size: "normal" } as const;

  return (
    <>
      {order.attention && <Notice tone="danger">{`On hold: ${order.attention}`}</Notice>}
      {can("switch-to-cash") && (
        <Notice tone="warning">
          The customer has not finished paying online. Unless it is paid or switched to cash, the
          order will cancel itself.
        </Notice>
      )}
      <Doubts orders={[order]} />
      {lacksAddress && (
        <Notice tone="warning">
          This order needs an address and a city before it can ship. Call the customer for them.
        </Notice>
      )}
      <div className={styles.steps}>
        {USUAL_STEPS.map(([action, label]) => (
          <DialogButton key={action} {...step} opens={action} action={action} variant="primary">
            {label}
          </DialogButton>
        ))}
        <DialogButton {...step} opens="ship" action="ship" parcel={waiting} variant="primary">
          {waiting?.exchange ? `Ship ${waiting.number}` : "Ship"}
        </DialogButton>
        <DialogButton
          {...step}
          opens="deliver"
          action="deliver"
          parcel={onTheWay}
          variant="primary"
        >
          Mark delivered
        </DialogButton>
        {cashExpected(order) > 0 && (
          <DialogButton {...step} opens="cash" action="cash" variant="primary">
            Record the cash
          </DialogButton>
        )}
        {lacksAddress && (
          <DialogButton {...step} opens="recipient" action="edit">
            Add the address
          </DialogButton>
        )}
        <DialogButton {...step} opens="refused" action="deliver" parcel={onTheWay}>
          Parcel refused
        </DialogButton>
        <DialogButton {...step} opens="return" action="return">
          {order.status === "Shipped" && onTheWay ? "Partial delivery" : "Return"}
        </DialogButton>
        {!isErased(order) && (
          <DialogButton {...step} opens="exchange" action="return">
            Exchange
          </DialogButton>
        )}
        <DialogButton {...step} opens="lost" action="deliver" parcel={onTheWay}>
          Parcel lost
        </DialogButton>
        <DialogButton {...step} opens="cancel" action="cancel">
          Cancel order
        </DialogButton>
      </div>
    </>
  );
}
