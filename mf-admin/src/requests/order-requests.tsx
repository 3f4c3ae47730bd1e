import type { AdminRequest } from "@poshak/admin-contracts/order-requests";
import { CopyButton } from "poshak/shared/ui/copy-button";
import type { ReactElement } from "react";
import { Actions, Panel } from "../kit/layout";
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

export function PrivateLinkPanel({ url }: { url: string }): ReactElement {
  return (
    <Panel
      title="Private link"
      text="It lets its holder cancel or ask for an exchange. Give it to nobody but the buyer."
    >
      <Actions>
        <CopyButton text={url} label="Copy private link" copiedLabel="Copied" />
      </Actions>
    </Panel>
  );
}
