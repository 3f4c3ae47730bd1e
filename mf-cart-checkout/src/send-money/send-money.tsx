import { useFetched } from "poshak/shared/hooks/use-fetched";
import { Button } from "poshak/shared/ui/button";
import { Spinner } from "poshak/shared/ui/spinner";
import type { ReactElement } from "react";
import type { Checkout } from "../checkout/use-checkout";
import { useMessages } from "../messages/use-messages";
import { ActionNotice } from "../summary/action-notice";

/** The steps' code is fetched only in a shop that has a wallet, or for a shopper who used one. */
export function SendMoney({ checkout }: { checkout: Checkout }): ReactElement | null {
  const t = useMessages();
  const { offer, draft, amount } = checkout.sending;
  const isUsed = offer !== null || draft.transactionId !== "";
  const steps = useFetched(isUsed || undefined, () => import("./steps/wallet-steps"));
  if (steps.value) return <steps.value.WalletSteps checkout={checkout} />;
  if (amount === 0) return null;
  if (steps.loading) return <Spinner label={t.loading} />;
  return (
    <ActionNotice role="alert" tone="danger" text={t.failed}>
      <Button variant="quiet" size="small" onClick={steps.refetch} data-problem="">
        {t.retry}
      </Button>
    </ActionNotice>
  );
}
