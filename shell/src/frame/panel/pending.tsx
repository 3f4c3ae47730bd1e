import { Button } from "poshak/shared/ui/button";
import { Spinner } from "poshak/shared/ui/spinner";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import styles from "./panel.module.css";
import type { Fetched } from "./use-fetched";

/** What a column shows until its list is there. */
export function Pending({ fetched }: { fetched: Fetched<unknown> }): ReactElement | null {
  const { host } = useMessages();
  if (fetched.state === "ready") return null;
  if (fetched.state === "loading") return <Spinner label={host.loading} />;
  return (
    <div role="alert" className={styles.note}>
      <p>{host.failedText}</p>
      <Button variant="quiet" onClick={fetched.retry}>
        {host.retry}
      </Button>
    </div>
  );
}
