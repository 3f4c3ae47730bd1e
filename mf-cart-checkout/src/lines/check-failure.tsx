import { useStore } from "poshak/shared/runtime/stored";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { unansweredKey } from "../attempt/attempt";
import { useMessages } from "../messages/use-messages";
import { ActionNotice } from "../summary/action-notice";
import type { CartCheck } from "./use-cart-check";

export function CheckFailure({ check }: { check: CartCheck }): ReactElement | null {
  const t = useMessages();
  // An unanswered order has a notice of its own.
  const inDoubt = useStore(unansweredKey) !== null;
  if (!check.failed || inDoubt) return null;
  return (
    <ActionNotice role="alert" tone="warning" text={t.line.checkFailed}>
      <Button variant="quiet" size="small" onClick={check.run}>
        {t.retry}
      </Button>
    </ActionNotice>
  );
}
