import type { MailStatus } from "@poshak/admin-contracts/mail";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { counted } from "../kit/counted";

/** Says so when mail is not getting out. */
export function MailNotice({ status }: { status: MailStatus }): ReactElement | null {
  if (!status.hasServer) {
    return (
      <Notice tone="warning">
        No e-mail is sent, because the setting SMTP_URL names no mail server. It is kept under Mail.
      </Notice>
    );
  }
  if (status.delayed === 0) return null;
  const mails = counted(status.delayed, "e-mail");
  return (
    <Notice tone="danger">{`${mails} could not be sent yet. The shop keeps trying; Mail shows why.`}</Notice>
  );
}
