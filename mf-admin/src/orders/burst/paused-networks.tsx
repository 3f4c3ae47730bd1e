import { type Burst, PAUSED_NETWORKS } from "@poshak/admin-contracts/order-bursts";
import { formatDateTime } from "poshak/shared/text/date";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { adminCall } from "../../kit/admin-call";
import { Muted, Panel } from "../../kit/layout";
import { useAction } from "../../kit/use-action";

export function PausedNetworks({ paused }: Pick<Burst, "paused">): ReactElement | null {
  const { run, busy } = useAction();
  if (paused.length === 0) return null;
  const lift = (): Promise<unknown> => adminCall({ method: "DELETE", path: PAUSED_NETWORKS });
  const button = (
    <Button variant="secondary" size="small" busy={busy} onClick={() => run(lift, "Allowed again")}>
      Allow again
    </Button>
  );
  return (
    <Panel title="Networks that cannot order" actions={button}>
      {paused.map(({ network, endsAt }) => (
        <Muted key={network}>{`${network}, until ${formatDateTime(endsAt, "en")}`}</Muted>
      ))}
    </Panel>
  );
}
