import { reportSentMoney } from "poshak/shared/api/send-money";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { normalisePhone } from "poshak/shared/contracts/phone";
import { readTransactionId, WALLETS } from "poshak/shared/contracts/send-money";
import { api } from "poshak/shared/runtime/api";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useId, useState } from "react";
import { toast } from "react-hot-toast";
import type { Checkout } from "../../checkout/use-checkout";
import { useMessages } from "../../messages/use-messages";
import layout from "../../summary/columns.module.css";
import { walletDraft } from "../wallet-draft";
import { IdField } from "./id-field";
import styles from "./wallet-steps.module.css";
import { useWords } from "./words";

const THANKS_MS = 8000;

/** For a shopper who may have paid, and now has nothing to order or has chosen to pay online. */
export function UnusedMoney({ checkout }: { checkout: Checkout }): ReactElement {
  const t = useWords().unused;
  const { errors } = useMessages();
  const headingId = useId();
  const [stage, setStage] = useState<"new" | "tried" | "busy" | "failed">("new");
  const { draft } = checkout.sending;
  const { fullName: name, phone } = checkout.draft;
  const transactionId = readTransactionId(draft.transactionId);
  const hasPhone = normalisePhone(phone) !== undefined;
  const isTried = stage !== "new";

  async function tell(): Promise<void> {
    if (!transactionId || !hasPhone) return setStage("tried");
    setStage("busy");
    const wallet = WALLETS.find((one) => one === draft.wallet) ?? WALLETS[0];
    const amount = Number(draft.firstAsked);
    try {
      await reportSentMoney(api, { wallet, transactionId, amount, name, phone });
      walletDraft.clear();
      toast.success(t.told, { duration: THANKS_MS });
    } catch {
      setStage("failed");
    }
  }

  const phoneError = isTried && !hasPhone ? errors.phoneShape : undefined;
  return (
    <section aria-labelledby={headingId} className={styles.steps}>
      <div>
        <h2 id={headingId} className={styles.heading}>
          {t.heading}
        </h2>
        <p className={layout.small}>{t.text}</p>
      </div>
      {checkout.lines.length === 0 ? (
        <>
          <IdField
            value={draft.transactionId}
            error={isTried && !transactionId ? errors.transactionId : undefined}
            onChange={(typed) => checkout.editSending({ transactionId: typed })}
          />
          <TextField
            label={t.phone}
            type="tel"
            autoComplete="tel"
            maxLength={ORDER_LIMITS.phone}
            value={phone}
            error={phoneError}
            onChange={({ target }) => checkout.edit({ phone: target.value })}
          />
        </>
      ) : (
        <p className={styles.value} translate="no">
          {transactionId}
        </p>
      )}
      {(stage === "failed" || (phoneError && checkout.lines.length > 0)) && (
        <Notice tone="danger" role="alert">
          {phoneError ?? t.failed}
        </Notice>
      )}
      <div className={styles.buttons}>
        <Button variant="secondary" size="small" busy={stage === "busy"} onClick={tell}>
          {t.tell}
        </Button>
        <Button variant="quiet" size="small" onClick={walletDraft.clear}>
          {t.forget}
        </Button>
      </div>
    </section>
  );
}
