import { reportSentMoney } from "poshak/shared/api/send-money";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { api } from "poshak/shared/runtime/api";
import { Notice } from "poshak/shared/ui/notice";
import type { ReactElement } from "react";
import type { Checkout } from "../../checkout/use-checkout";
import { useWords } from "./words";

/** The shop keeps the id of an order that it refuses. This makes sure of that before saying so. */
export function KeptNotice({ checkout }: { checkout: Checkout }): ReactElement | null {
  const t = useWords();
  const { refusal, draft, sending } = checkout;
  const { fullName: name, phone } = draft;
  const report = refusal && sending.sent ? { ...sending.sent, name, phone } : undefined;
  const kept = useFetched(report, (body) => reportSentMoney(api, body).then(() => true));
  if (!kept.value) return null;
  return (
    <Notice tone="warning" role="status">
      {t.kept}
    </Notice>
  );
}
