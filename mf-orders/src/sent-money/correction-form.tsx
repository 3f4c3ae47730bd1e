import { isApiError } from "poshak/shared/api/api-error";
import type { TrackedOrder } from "poshak/shared/api/orders";
import { correctTransactionId } from "poshak/shared/api/send-money";
import { MAX_TYPED_ID, readTransactionId, WALLETS } from "poshak/shared/contracts/send-money";
import { createDraft } from "poshak/shared/forms/draft";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { Button } from "poshak/shared/ui/button";
import { SelectField, TextField } from "poshak/shared/ui/field";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { WORDS } from "./correction-words";
import styles from "./sent-money.module.css";

const correction = createDraft("send-money-correction", { wallet: "", transactionId: "" });

interface CorrectionFormProps {
  order: TrackedOrder;
  proof: string;
  onUnproven(): void;
}

/** It offers every wallet, since the money may have gone to a number that the shop has since removed. */
export function CorrectionForm({ order, proof, onUnproven }: CorrectionFormProps): ReactElement {
  const { reload, locale } = usePage();
  const t = WORDS[locale];
  const draft = useStore(correction);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const { trackingId, sentMoney } = order;
  const wallet = WALLETS.find((one) => one === (draft.wallet || sentMoney?.wallet)) ?? WALLETS[0];

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const transactionId = readTransactionId(draft.transactionId);
    if (!transactionId) return setError(t.badId);
    setBusy(true);
    setError(undefined);
    try {
      await correctTransactionId(api, { trackingId, proof, wallet, transactionId });
      await reload();
      correction.clear();
    } catch (failure) {
      const code = isApiError(failure) ? failure.problem?.code : undefined;
      if (code === "not-proven") return onUnproven();
      if (code === "not-allowed") await reload();
      if (code === "transaction-id-used") setError(t.usedId);
      else setError(code ? t.contactUs : t.failed);
    }
    setBusy(false);
  }

  return (
    <form method="post" noValidate onSubmit={submit} className={styles.form}>
      <SelectField
        name="wallet"
        label={t.wallet}
        value={wallet}
        onChange={({ target }) => correction.edit({ wallet: target.value })}
      >
        {WALLETS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      <TextField
        name="transactionId"
        label={t.id}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        maxLength={MAX_TYPED_ID}
        value={draft.transactionId}
        error={error}
        onChange={({ target }) => correction.edit({ transactionId: target.value })}
      />
      <Button type="submit" busy={busy}>
        {t.send}
      </Button>
    </form>
  );
}
