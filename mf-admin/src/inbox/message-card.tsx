import type { InboxMessage } from "@poshak/admin-contracts/inbox";
import { formatDateTime } from "poshak/shared/text/date";
import { Badge } from "poshak/shared/ui/badge";
import { Button, buttonClass } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { useShopName } from "../frame/shop-name";
import { adminCall } from "../kit/admin-call";
import { ConfirmButton } from "../kit/confirm";
import { Actions, Muted, Panel } from "../kit/layout";
import { useAction } from "../kit/use-action";
import styles from "./message-card.module.css";

const KINDS: Record<InboxMessage["kind"], ReactElement> = {
  contact: <Badge>Contact</Badge>,
  help: <Badge tone="warning">Help</Badge>,
};

export function MessageCard({ message }: { message: InboxMessage }): ReactElement {
  const { id, kind, name, email, text, createdAt, doneBy } = message;
  const { run, busy } = useAction();
  const subject = `Your message to ${useShopName()}`;
  const path = `/api/v1/admin/messages/${id}`;
  const toggle = (): Promise<unknown> =>
    adminCall({ method: "PATCH", path, body: { done: doneBy === null } });

  return (
    <Panel
      title={name}
      text={`${email} · ${formatDateTime(createdAt, "en")}`}
      actions={KINDS[kind]}
      className={styles.card}
    >
      <p className={styles.text}>{text}</p>
      {doneBy && <Muted>{`Marked done by ${doneBy}`}</Muted>}
      <Actions>
        <a href={mailLink(email, subject)} className={buttonClass({ size: "small" })}>
          Reply
        </a>
        <Button
          variant="secondary"
          size="small"
          busy={busy}
          onClick={() => run(toggle, doneBy ? "Opened again" : "Marked done")}
        >
          {doneBy ? "Open again" : "Mark done"}
        </Button>
        <ConfirmButton
          variant="quiet"
          title="Delete this message?"
          text="It leaves the inbox for good."
          confirmLabel="Delete message"
          doneMessage="Message deleted"
          onConfirm={() => adminCall({ method: "DELETE", path })}
        >
          Delete
        </ConfirmButton>
      </Actions>
    </Panel>
  );
}

/** An address may hold `?` and `&`, which must not become headers of the reply. */
function mailLink(address: string, subject: string): string {
  const to = encodeURIComponent(address).replace("%40", "@");
  return `mailto:${to}?subject=${encodeURIComponent(subject)}`;
}
