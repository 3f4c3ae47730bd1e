import type { ViewProps } from "poshak/shared/page/loader";
import { formatDateTime } from "poshak/shared/text/date";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement, SyntheticEvent } from "react";
import { AdminPage } from "../../frame/admin-page";
import { adminCall } from "../../kit/admin-call";
import { FilterTabs, useFilter } from "../../kit/filters";
import { useAction } from "../../kit/use-action";
import { mailBadge } from "../../mail/mail-badges";
import type { loader } from "./loader";
import styles from "./view.module.css";

const FORMS = [
  { value: "", label: "As designed" },
  { value: "text", label: "Plain text" },
];

export default function MailItemPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { staff, mail, status } = data;
  const { run, busy } = useAction();
  const asText = useFilter("as").value === "text";
  const send = (): Promise<unknown> =>
    adminCall({ method: "POST", path: `/api/v1/admin/mail/${mail.id}/send` });
  const isUnderWay = mail.state === "waiting" && mail.error === null;
  const sendButton = status.hasServer && !isUnderWay && (
    <Button variant="secondary" size="small" busy={busy} onClick={() => run(send, "On its way")}>
      Send again
    </Button>
  );

  return (
    <AdminPage
      staff={staff}
      title={mail.subject}
      text={`To ${mail.recipient ?? "the owners"} · ${formatDateTime(mail.createdAt, "en")}`}
      back={{ to: "/admin/mail", label: "Mail" }}
      actions={
        <>
          {mailBadge(mail)}
          {sendButton}
        </>
      }
      narrow
    >
      {mail.error && <Notice tone="danger">{`Not sent: ${mail.error}`}</Notice>}
      <FilterTabs label="Show" name="as" options={FORMS} />
      {asText ? (
        <p className={styles.text}>{mail.text}</p>
      ) : (
        <iframe
          title="The e-mail"
          srcDoc={mail.html}
          // Scripts stay forbidden. The same origin lets this page measure the mail.
          sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"
          className={styles.body}
          onLoad={fitToContent}
        />
      )}
    </AdminPage>
  );
}

function fitToContent({ currentTarget: frame }: SyntheticEvent<HTMLIFrameElement>): void {
  const borders = frame.offsetHeight - frame.clientHeight;
  frame.style.height = `${(frame.contentDocument?.documentElement.scrollHeight ?? 0) + borders}px`;
}
