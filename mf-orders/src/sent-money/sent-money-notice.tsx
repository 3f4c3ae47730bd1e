import type { TrackedOrder } from "poshak/shared/api/orders";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoney } from "poshak/shared/text/money";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { CorrectionForm } from "./correction-form";
import styles from "./sent-money.module.css";

/** How the money stands that the shopper says they sent, and a way to mend an id that was not found. */
export function SentMoneyNotice({ order }: { order: TrackedOrder }): ReactElement | null {
  const t = useMessages().sentMoney;
  const { locale } = usePage();
  if (!order.sentMoney) return null;
  const { state, amount } = order.sentMoney;
  const sum = formatMoney(amount, locale);
  if (state === "rejected") {
    return (
      <div className={styles.rejected}>
        <Notice tone="danger">{t.rejected(sum)}</Notice>
        <CorrectionForm order={order} />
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
