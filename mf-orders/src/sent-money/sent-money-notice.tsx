import type { TrackedOrder } from "poshak/shared/api/orders";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoney } from "poshak/shared/text/money";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./sent-money.module.css";

/** How the money stands that the shopper says they sent, and a way to mend an id that was not found. */
export function SentMoneyNotice({ order }: { order: TrackedOrder }): ReactElement | null {
  const { sentMoney: t, retry } = useMessages();
  const { locale } = usePage();
  const isRejected = order.sentMoney?.state === "rejected";
  const form = useFetched(isRejected || undefined, () => import("./correction"));
  if (!order.sentMoney) return null;
  const { state, amount } = order.sentMoney;
  const sum = formatMoney(amount, locale);
  if (isRejected) {
    return (
      <div className={styles.rejected}>
        <Notice tone="danger">{t.rejected(sum)}</Notice>
        {form.value && <form.value.Correction order={order} />}
        {form.failed && (
          <Button variant="secondary" onClick={form.refetch}>
            {retry}
          </Button>
        )}
      </div>
    );
  }
  if (state === "confirmed") return <Notice tone="success">{t.confirmed(sum)}</Notice>;
  const rest = (order.due ?? 0) - amount;
  const after = [
    order.status === "Cancelled" && t.thenRefund,
    rest > 0 && t.thenPay(formatMoney(rest, locale)),
  ];
  return (
    <Notice tone="warning" role="status">
      {[t.open(sum), ...after].filter(Boolean).join(" ")}
    </Notice>
  );
}
