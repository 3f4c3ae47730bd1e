import { OPENING } from "@poshak/admin-contracts/opening";
import { usePage } from "poshak/shared/runtime/page-context";
import { Badge } from "poshak/shared/ui/badge";
import { Button, LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { Item, ItemList } from "../kit/item-list";
import { Actions, Panel } from "../kit/layout";
import { useAction } from "../kit/use-action";
import { SEND_MONEY_SETUP } from "../send-money/calls";
import { KeepButton } from "./keep-button";
import { ServerRequest } from "./server-request";

const sendTest = (): Promise<unknown> =>
  adminCall({ method: "POST", path: `${OPENING}/test-mail` });

export function MailStep({ hasServer }: { hasServer: boolean }): ReactElement {
  const { run, busy } = useAction();
  if (!hasServer) {
    return (
      <ServerRequest
        title="Connect a mail server"
        message={`Please set SMTP_URL and MAIL_FROM for the shop at ${location.host}, and restart it, so that shoppers get their order e-mails. Poshak's docs/mail.md has the details.`}
      />
    );
  }
  return (
    <Panel title="Try the mail server" text="The step is done once it has taken an e-mail.">
      <Actions>
        <Button busy={busy} onClick={() => run(sendTest, "On its way to the shop's owners")}>
          Send a test e-mail
        </Button>
        <LinkButton variant="quiet" to="/admin/mail">
          See what became of it
        </LinkButton>
      </Actions>
    </Panel>
  );
}

export function PaymentStep(props: { isDone: boolean; hasWallet: boolean }): ReactElement {
  const { isDone, hasWallet } = props;
  const online = usePage().shop.features.onlineMethods ?? [];
  return (
    <>
      <Panel title="Ways to pay">
        <ItemList>
          {[
            { name: "Cash on delivery", on: true },
            { name: "Send Money", on: hasWallet },
            ...online,
          ].map(({ name, on }) => (
            <Item
              key={name}
              buttons={<Badge tone={on ? "success" : "neutral"}>{on ? "On" : "Off"}</Badge>}
            >
              {name}
            </Item>
          ))}
        </ItemList>
        {!isDone && <KeepButton step="payment">Open with cash alone</KeepButton>}
      </Panel>
      {!hasWallet && (
        <Panel title="Take bKash, Nagad or Rocket" text="It needs only your wallet's number.">
          <Actions>
            <LinkButton variant="secondary" to={SEND_MONEY_SETUP}>
              Set up Send Money
            </LinkButton>
          </Actions>
        </Panel>
      )}
      <ServerRequest
        title="Take payments online"
        message={`I have a merchant account for online payments. Please set its keys for the shop at ${location.host}, and restart it. Poshak's docs/payments.md has the details.`}
      />
    </>
  );
}

export function BackupStep(): ReactElement {
  return (
    <ServerRequest
      title="Have the shop backed up"
      message={`Please run “npx poshak backup FILE” in the folder of the shop at ${location.host}, now and then every day, and copy each file to another machine. Poshak's docs/deployment.md has the details.`}
    />
  );
}
