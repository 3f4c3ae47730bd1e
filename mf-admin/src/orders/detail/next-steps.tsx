import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import styles from "./detail.module.css";
import { DialogButton } from "./dialog-button";
import type { OrderDesk } from "./use-order-desk";

/** What stands in the order's way, then the moves that its state allows, the usual one first. */
export function NextSteps({ desk }: { desk: OrderDesk }): ReactElement {
  const { order, can, tap, busy } = desk;
  const lacksAddress = can("edit") && (!order.address || order.cityId === null);
  const step = { desk, size: "normal" } as const;

  function tapButton(
    action: "confirm" | "deliver" | "release" | "switch-to-cash",
    label: string,
  ): ReactElement | false {
    return (
      can(action) && (
        <Button busy={busy} onClick={() => tap({ action })}>
          {label}
        </Button>
      )
    );
  }

  return (
    <>
      {order.attention && <Notice tone="danger">{`On hold: ${order.attention}`}</Notice>}
      {can("switch-to-cash") && (
        <Notice tone="warning">
          The customer has not finished paying online. Unless it is paid or switched to cash, the
          order will cancel itself.
        </Notice>
      )}
      {lacksAddress && (
        <Notice tone="warning">
          This order needs an address and a city before it can ship. Call the customer for them.
        </Notice>
      )}
      <div className={styles.steps}>
        {tapButton("release", "Release the hold")}
        {tapButton("switch-to-cash", "Switch to cash")}
        {tapButton("confirm", "Confirm")}
        {tapButton("deliver", "Mark delivered")}
        <DialogButton {...step} opens="ship" action="ship" variant="primary">
          Ship
        </DialogButton>
        <DialogButton {...step} opens="cash" action="cash" variant="primary">
          Record the cash
        </DialogButton>
        {lacksAddress && (
          <DialogButton {...step} opens="recipient" action="edit">
            Add the address
          </DialogButton>
        )}
        <DialogButton {...step} opens="refused" action="deliver">
          Parcel refused
        </DialogButton>
        <DialogButton {...step} opens="return" action="return">
          {order.status === "Shipped" ? "Partial delivery" : "Return"}
        </DialogButton>
        <DialogButton {...step} opens="exchange" action="return">
          Exchange
        </DialogButton>
        <DialogButton {...step} opens="cancel" action="cancel">
          Cancel order
        </DialogButton>
      </div>
    </>
  );
}
