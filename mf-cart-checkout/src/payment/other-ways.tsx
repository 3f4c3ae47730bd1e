import { cancelUnpaidOrder, switchToCash } from "poshak/shared/api/payments";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import layout from "../summary/columns.module.css";
import { useOrderAction } from "./use-order-action";

export function OtherWays({ orderId }: { orderId: string }): ReactElement {
  const t = useMessages();
  const { reload } = usePage();
  const [switching, toCash] = useOrderAction(
    () => switchToCash(api, orderId).then(reload),
    t.failed,
  );
  const [cancelling, cancel] = useOrderAction(
    () => cancelUnpaidOrder(api, orderId).then(reload),
    t.failed,
  );
  return (
    <div className={layout.actions}>
      <p className={layout.small}>{t.payment.otherWays}</p>
      <Button variant="secondary" block busy={switching} onClick={toCash} data-early>
        {t.payment.toCash}
      </Button>
      <Button variant="quiet" size="small" busy={cancelling} onClick={cancel} data-early>
        {t.payment.cancel}
      </Button>
    </div>
  );
}
