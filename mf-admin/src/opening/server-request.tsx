import { buttonClass } from "poshak/shared/ui/button";
import { CopyButton } from "poshak/shared/ui/copy-button";
import type { ReactElement } from "react";
import { Actions, Panel } from "../kit/layout";
import styles from "./opening.module.css";

/** What can be done only on the server, as a message that an owner can pass on from a phone. */
export function ServerRequest(props: { title: string; message: string }): ReactElement {
  const { title, message } = props;
  return (
    <Panel title={title} text="This is done on the server. Send this to whoever looks after it.">
      <blockquote className={styles.request}>{message}</blockquote>
      <Actions>
        <CopyButton text={message} label="Copy" copiedLabel="Copied" />
        <a
          href={`https://wa.me/?text=${encodeURIComponent(message)}`}
          target="_blank"
          rel="noopener"
          className={buttonClass({ variant: "quiet", size: "small" })}
        >
          Send by WhatsApp
        </a>
      </Actions>
    </Panel>
  );
}
