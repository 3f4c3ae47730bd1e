import { MailCheck } from "lucide-react";
import { Button } from "poshak/shared/ui/button";
import { Dialog } from "poshak/shared/ui/dialog";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import styles from "./newsletter.module.css";

export function NewsletterNotice({ onClose }: { onClose(): void }): ReactElement {
  const { newsletter, close } = useMessages();
  return (
    <Dialog title={newsletter.noticeTitle} closeLabel={close} onClose={onClose}>
      <div className={styles.notice}>
        <MailCheck size={32} />
        <p>{newsletter.noticeText}</p>
        <Button block onClick={onClose}>
          {newsletter.noticeDismiss}
        </Button>
      </div>
    </Dialog>
  );
}
