import { startHostedPayment } from "poshak/shared/api/payments";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoneyExact } from "poshak/shared/text/money";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { useSearchParams } from "react-router-dom";
import { useMessages } from "../messages/use-messages";
import { ActionNotice } from "../summary/action-notice";
import layout from "../summary/columns.module.css";
import type { FlowProps } from "./payment-props";
import { useOrderAction } from "./use-order-action";

/** Sends the shopper to the provider's page, which sends them back here with an `outcome`. */
export function HostedPayment({ orderId, order, method }: FlowProps): ReactElement {
  const t = useMessages().payment;
  const { locale, reload } = usePage();
  const { guidance } = method.labels[locale];
  const outcome = useSearchParams()[0].get("outcome");
  const [busy, pay] = useOrderAction(
    async () => window.location.assign(await startHostedPayment(api, orderId, locale, method.id)),
    t.notStarted,
  );
  return (
    <div className={layout.stack}>
      {outcome === "failed" && <ActionNotice tone="danger" role="alert" text={t.failed} />}
      {outcome === "cancelled" && <ActionNotice tone="warning" role="alert" text={t.cancelled} />}
      {outcome === "paid" && (
        <ActionNotice tone="warning" role="alert" text={t.unconfirmed}>
          <Button variant="quiet" size="small" onClick={reload} data-early>
            {t.checkAgain}
          </Button>
        </ActionNotice>
      )}
      {guidance && <p>{guidance}</p>}
      <Button block busy={busy} onClick={pay} data-early>
        {busy ? t.processing : t.pay(formatMoneyExact(order.total, locale))}
      </Button>
    </div>
  );
}
