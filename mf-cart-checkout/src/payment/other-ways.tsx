import { isApiError } from "poshak/shared/api/api-error";
import { fetchOrder } from "poshak/shared/api/orders";
import { cancelUnpaidOrder, switchToCash } from "poshak/shared/api/payments";
import { paymentPath, type WayOut } from "poshak/shared/contracts/payment-path";
import type { CodeAnswer } from "poshak/shared/contracts/sms-code";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ComponentProps, type ReactElement, useState } from "react";
import { useMessages } from "../messages/use-messages";
import { AskForCode } from "../phone-code/ask-for-code";
import { forgetCode } from "../phone-code/awaited-code";
import { READY_FOR_CODE, useCodeStep } from "../phone-code/use-code-step";
import { CallLink, WORTH_A_CALL } from "../summary/call-link";
import layout from "../summary/columns.module.css";
import { orderStage } from "./order-stage";
import { useOrderAction } from "./use-order-action";

interface WayOutProps {
  orderId: string;
  choice: WayOut;
}

export function OtherWays({ orderId }: { orderId: string }): ReactElement {
  const t = useMessages().payment;
  return (
    <div className={layout.actions}>
      <p className={layout.small}>{t.otherWays}</p>
      <WayOutButton orderId={orderId} choice="cash" variant="secondary" block />
      <WayOutButton orderId={orderId} choice="cancel" variant="quiet" size="small" />
    </div>
  );
}

/** Other pages and the mail only link here, so that following a link never changes an order. */
export function ConfirmWayOut({ orderId, choice }: WayOutProps): ReactElement {
  const t = useMessages().payment;
  return (
    <div className={layout.actions}>
      <p>{t.confirm[choice]}</p>
      <WayOutButton orderId={orderId} choice={choice} block />
      <LinkButton to={paymentPath(orderId)} variant="quiet" size="small">
        {t.payOnline}
      </LinkButton>
    </div>
  );
}

function WayOutButton({
  orderId,
  choice,
  ...button
}: WayOutProps & ComponentProps<typeof Button>): ReactElement {
  const t = useMessages();
  const { reload } = usePage();
  const [refusal, setRefusal] = useState<string>();
  const step = useCodeStep(`${choice} ${orderId}`);
  const [busy, run] = useOrderAction((answer: CodeAnswer) => {
    step.begin();
    return takeWayOut(orderId, choice, answer).then(() => reload().then(forgetCode), explain);
  }, t.failed);

  function explain(error: unknown): void {
    const problem = isApiError(error) ? error.problem : undefined;
    if (!problem) throw error;
    if (step.hear({ code: problem.code, message: problem.detail })) return;
    if (![...WORTH_A_CALL, "invalid-details"].includes(problem.code)) throw error;
    setRefusal(t.checkout.refusal(problem.code, problem.detail));
  }

  if (refusal) {
    return (
      <>
        <Notice tone="danger" role="alert">
          {refusal}
        </Notice>
        <CallLink />
      </>
    );
  }
  return (
    <>
      <Button {...button} busy={busy} onClick={() => run(READY_FOR_CODE)} data-early>
        {choice === "cash" ? t.payment.toCash : t.payment.cancel}
      </Button>
      <AskForCode step={step} busy={busy} answer={run} />
    </>
  );
}

/** The reply may be all that was lost, so the order says whether it failed. */
async function takeWayOut(orderId: string, choice: WayOut, answer: CodeAnswer): Promise<void> {
  const leaving =
    choice === "cash" ? switchToCash(api, orderId, answer) : cancelUnpaidOrder(api, orderId);
  await leaving.catch(async (error: unknown) => {
    const stage = orderStage(await fetchOrder(api, orderId));
    if (stage !== (choice === "cash" ? "cash" : "cancelled")) throw error;
  });
}
