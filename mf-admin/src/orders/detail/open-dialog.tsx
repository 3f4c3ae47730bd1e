import type { AdminRequest } from "@poshak/admin-contracts/order-requests";
import type { City } from "poshak/shared/api/cities";
import type { ReactElement } from "react";
import { AdjustDialog } from "../dialogs/adjust-dialog";
import { CancelDialog } from "../dialogs/cancel-dialog";
import { DeliverDialog } from "../dialogs/deliver-dialog";
import { EditDialog } from "../dialogs/edit-dialog";
import { LostDialog } from "../dialogs/lost-dialog";
import { MoneyDialog } from "../dialogs/money-dialog";
import { ReturnDialog } from "../dialogs/return-dialog";
import { ShipDialog } from "../dialogs/ship-dialog";
import { StepDialog } from "../dialogs/step-dialog";
import type { OrderDesk } from "./use-order-desk";

interface OpenDialogProps {
  desk: OrderDesk;
  cities: City[];
  /** What the customer is waiting for, if anything. */
  request: AdminRequest | undefined;
}

export function OpenDialog(props: OpenDialogProps): ReactElement | null {
  const { order, paidAfterRefunds, dialog, parcel, open, send } = props.desk;
  const common = { order, onSend: send, onClose: () => open(undefined) };
  switch (dialog) {
    case undefined:
      return null;
    case "confirm":
    case "switch-to-cash":
    case "release":
      return <StepDialog action={dialog} what="the order" {...common} />;
    case "ship": {
      const latest = order.parcels.find(({ exchange }) => exchange === parcel?.exchange);
      return latest ? <ShipDialog parcel={latest} {...common} /> : null;
    }
    case "deliver":
      return parcel ? <DeliverDialog parcel={parcel} {...common} /> : null;
    case "cancel":
      return <CancelDialog what="the order" {...common} />;
    case "adjust":
      return <AdjustDialog {...common} />;
    case "advance":
    case "cash":
    case "refund":
      return <MoneyDialog action={dialog} paidAfterRefunds={paidAfterRefunds} {...common} />;
    case "recipient":
    case "items":
      return <EditDialog part={dialog} cities={props.cities} {...common} />;
    case "lost":
      return parcel ? <LostDialog parcel={parcel} {...common} /> : null;
    case "refused":
    case "return":
      return <ReturnDialog kind={dialog} parcel={parcel} {...common} />;
    case "exchange":
      return <ReturnDialog kind={dialog} parcel={parcel} request={props.request} {...common} />;
  }
}
