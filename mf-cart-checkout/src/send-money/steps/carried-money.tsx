import type { SentMoney } from "poshak/shared/contracts/send-money";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoney } from "poshak/shared/text/money";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { ActionNotice } from "../../summary/action-notice";
import { walletDraft } from "../wallet-draft";
import { useWords } from "./words";

/** For a shopper who has paid, and whose cash order no longer asks for anything first. */
export function CarriedMoney({ sent }: { sent: SentMoney }): ReactElement {
  const t = useWords();
  const amount = formatMoney(sent.amount, usePage().locale);
  return (
    <ActionNotice role="status" tone="warning" text={t.carried(amount, sent.transactionId)}>
      <Button variant="quiet" size="small" onClick={walletDraft.clear}>
        {t.unused.forget}
      </Button>
    </ActionNotice>
  );
}
