import { VisuallyHidden } from "poshak/shared/ui/visually-hidden";
import type { ReactNode } from "react";
import styles from "./navigation-status.module.css";

interface Props {
  pending: boolean;
  announcement: string | undefined;
}

export function NavigationStatus({ pending, announcement }: Props): ReactNode {
  return (
    <>
      {pending && <div className={styles.progress} />}
      <div aria-live="polite" aria-atomic="true" data-announcer="">
        <VisuallyHidden>{announcement}</VisuallyHidden>
      </div>
    </>
  );
}
