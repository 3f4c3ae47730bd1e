import type { OrderAction } from "@poshak/admin-contracts/order-terms";
import type { AdminParcel } from "@poshak/admin-contracts/orders";
import { Button, type ButtonLook } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import type { DialogName, OrderDesk } from "./use-order-desk";

interface DialogButtonProps extends ButtonLook {
  desk: OrderDesk;
  opens: DialogName;
  /** The button shows only while the order allows this. */
  action: OrderAction;
  parcel?: AdminParcel | undefined;
  children: string;
}

export function DialogButton(props: DialogButtonProps): ReactElement | null {
  const { desk, opens, action, parcel, ...button } = props;
  if (!desk.can(action)) return null;
  return (
    <Button variant="secondary" size="small" onClick={() => desk.open(opens, parcel)} {...button} />
  );
}
