import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactNode } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./retry-notice.module.css";

interface Props {
  text: string;
  /** Drawn by the server, so it may be tapped before the page is live. */
  isEarly?: boolean;
  onRetry(): unknown;
}

/** For a page that can still be read, although something behind it has failed. */
export function RetryNotice({ text, isEarly, onRetry }: Props): ReactNode {
  const { host } = useMessages();
  return (
    <Notice role="alert" tone="warning" className={styles.notice} data-part="shell">
      <span>{text}</span>
      <Button variant="secondary" size="small" onClick={onRetry} data-early={isEarly || undefined}>
        {host.retry}
      </Button>
    </Notice>
  );
}
