import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import styles from "./text-editor.module.css";

/** What the last paste could not bring along. */
export function Losses({ losses, onRead }: { losses: string[]; onRead(): void }): ReactElement {
  return (
    <Notice tone="warning" role="alert">
      <div className={styles.losses}>
        {losses.map((loss) => (
          <p key={loss}>{loss}</p>
        ))}
        <Button variant="secondary" size="small" onClick={onRead}>
          OK
        </Button>
      </div>
    </Notice>
  );
}
