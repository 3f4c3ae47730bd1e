import type { Fetched } from "poshak/shared/hooks/use-fetched";
import { Button } from "poshak/shared/ui/button";
import { Spinner } from "poshak/shared/ui/spinner";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import styles from "./panel.module.css";

/** What a column shows until its list is there. */
export function Pending({ fetched }: { fetched: Fetched<unknown> }): ReactElement | null {
  const { host } = useMessages();
  if (fetched.loading) return <Spinner label={host.loading} />;
  if (!fetched.failed) return null;
  return (
    <div role="alert" className={styles.note}>
      <p>{host.failedText}</p>
      <Button variant="quiet" onClick={fetched.refetch}>
        {host.retry}
      </Button>
    </div>
  );
}
