import { Notice } from "poshak/shared/ui/notice";
import type { ComponentProps, ReactElement } from "react";
import styles from "./action-notice.module.css";

type ActionNoticeProps = ComponentProps<typeof Notice> & { text: string };

/** A notice with the button or link that deals with it. */
export function ActionNotice({ text, children, ...notice }: ActionNoticeProps): ReactElement {
  return (
    <Notice {...notice} className={styles.notice}>
      <p>{text}</p>
      {children}
    </Notice>
  );
}
