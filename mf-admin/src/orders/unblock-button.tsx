import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { adminCall } from "../kit/admin-call";
import { useAction } from "../kit/use-action";
import { BLOCKED_PHONES } from "./order-calls";

export function UnblockButton({ phone }: { phone: string }): ReactElement {
  const { run, busy } = useAction();
  const unblock = (): Promise<unknown> =>
    adminCall({ method: "DELETE", path: `${BLOCKED_PHONES}/${phone}` });
  return (
    <Button
      variant="quiet"
      size="small"
      busy={busy}
      onClick={() => run(unblock, "Phone unblocked")}
    >
      Unblock
    </Button>
  );
}
