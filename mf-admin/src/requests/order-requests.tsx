import type { AdminRequest } from "@poshak/admin-contracts/order-requests";
import type { ReactElement } from "react";
import { DialogButton } from "../orders/detail/dialog-button";
import type { OrderDesk } from "../orders/detail/use-order-desk";
import { RequestCard } from "./request-card";

const TITLES = { cancellation: "Cancelled by the customer", exchange: "Request for an exchange" };

export function OrderRequestCards(props: {
  desk: OrderDesk;
  requests: AdminRequest[];
}): ReactElement[] {
  return props.requests.map((request) => (
    <RequestCard key={request.id} request={request} title={TITLES[request.kind]}>
      {request.kind === "exchange" && request.state === "open" && (
        <DialogButton desk={props.desk} opens="exchange" action="return" variant="primary">
          Accept
        </DialogButton>
      )}
    </RequestCard>
  ));
}
