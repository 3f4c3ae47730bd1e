import { type Poisha, toTaka } from "poshak/shared/contracts/money";
import { readTransactionId } from "poshak/shared/contracts/send-money";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoney } from "poshak/shared/text/money";
import { Checkbox, Radio, RadioGroup } from "poshak/shared/ui/choice";
import { CopyButton } from "poshak/shared/ui/copy-button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useId } from "react";
import type { Checkout } from "../../checkout/use-checkout";
import layout from "../../summary/columns.module.css";
import { CarriedMoney } from "./carried-money";
import { IdField } from "./id-field";
import { KeptNotice } from "./kept-notice";
import { UnusedMoney } from "./unused-money";
import styles from "./wallet-steps.module.css";
import { useWords } from "./words";

export function WalletSteps({ checkout }: { checkout: Checkout }): ReactElement | null {
  const t = useWords();
  const { draft, amount, needsAddress } = checkout.sending;
  const hasId = readTransactionId(draft.transactionId) !== undefined;
  if (checkout.lines.length === 0) {
    return hasId || draft.firstAsked ? <UnusedMoney checkout={checkout} /> : null;
  }
  if (amount > 0) return <Steps checkout={checkout} />;
  if (needsAddress && checkout.bill.delivery === null) {
    return checkout.sending.isWhole ? <Notice tone="warning">{t.chooseCity}</Notice> : null;
  }
  if (checkout.sending.sent) return <CarriedMoney sent={checkout.sending.sent} />;
  return hasId ? <UnusedMoney checkout={checkout} /> : null;
}

function Steps({ checkout }: { checkout: Checkout }): ReactElement | null {
  const t = useWords();
  const { locale } = usePage();
  const headingId = useId();
  const { sending, editSending, bill } = checkout;
  const { offer, draft, wallet, amount, earlier, isWhole } = sending;
  if (!offer || !wallet) return null;
  const money = (poisha: Poisha): string => formatMoney(poisha, locale);
  const isSoldOut = checkout.lines.some(({ quantity, stock }) => quantity > stock);

  /** From here on the shopper may have paid, whatever becomes of the price or the stock. */
  function takeUp(): void {
    if (!draft.firstAsked) editSending({ firstAsked: `${amount}`, wallet: wallet?.name });
  }

  return (
    <section aria-labelledby={headingId} className={styles.steps}>
      <div>
        <h3 id={headingId} className={styles.heading}>
          {isWhole ? t.whole : t.advance}
        </h3>
        {!isWhole && <p className={layout.small}>{t.rest(money(bill.total - amount))}</p>}
      </div>
      {offer.isTest && <Notice tone="warning">{t.preview}</Notice>}
      {isSoldOut && !draft.transactionId && <Notice tone="danger">{t.soldOut}</Notice>}
      {offer.wallets.length > 1 && (
        <RadioGroup legend={t.wallet} className={styles.wallets}>
          {offer.wallets.map(({ name }) => (
            <Radio
              key={name}
              name="wallet"
              label={name}
              checked={name === wallet.name}
              onChange={() => editSending({ wallet: name })}
            />
          ))}
        </RadioGroup>
      )}
      <p className={layout.small}>{t.how(wallet.name)}</p>
      <dl className={styles.facts} onClickCapture={takeUp} onCopy={takeUp}>
        <Copyable label={t.number(wallet.name)} shown={wallet.number} text={wallet.number} />
        <Copyable label={t.amount} shown={money(amount)} text={`${toTaka(amount)}`} />
      </dl>
      {earlier && (
        <Notice tone="warning" role="status">
          <p>{t.changed(money(earlier))}</p>
          {earlier >= sending.advance && (
            <Checkbox
              label={t.sentEarlier(money(earlier))}
              checked={draft.sent === "first"}
              onChange={({ target }) => editSending({ sent: target.checked ? "first" : "" })}
            />
          )}
        </Notice>
      )}
      <IdField
        value={draft.transactionId}
        hint={t.idHint}
        error={checkout.errors.sent}
        onChange={(transactionId) => {
          takeUp();
          editSending({ transactionId });
        }}
      />
      <KeptNotice checkout={checkout} />
    </section>
  );
}

function Copyable(props: { label: string; shown: string; text: string }): ReactElement {
  const t = useWords();
  return (
    <div>
      <dt className={layout.small}>{props.label}</dt>
      <dd className={styles.value} translate="no">
        {props.shown}
      </dd>
      <dd className={styles.copy}>
        <CopyButton text={props.text} label={t.copy} copiedLabel={t.copied} />
      </dd>
    </div>
  );
}
