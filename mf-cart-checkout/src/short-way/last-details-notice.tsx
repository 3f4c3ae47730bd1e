import { useStore } from "poshak/shared/runtime/stored";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useEffect, useState } from "react";
import { type Draft, draftStore, editDraft } from "../checkout/draft";
import type { Checkout } from "../checkout/use-checkout";
import { useMessages } from "../messages/use-messages";
import { ActionNotice } from "../summary/action-notice";
import { detailsIn, lastDetails } from "./last-details";

const isEmpty = (draft: Draft): boolean => Object.values(detailsIn(draft)).every((text) => !text);

/** Buy Now fills an empty form in. The cart's checkout opens empty, and offers to. */
export function LastDetailsNotice({ checkout }: { checkout: Checkout }): ReactElement | null {
  const t = useMessages().lastDetails;
  const { draft, edit, busy } = checkout;
  const stored = useStore(lastDetails);
  // An order's details are stored while its form is still on screen, which must not move then.
  const [last, setLast] = useState(stored);
  if (!busy && last !== stored) setLast(stored);
  const fillsIn = Boolean(checkout.piece);
  useEffect(() => {
    const details = lastDetails.get();
    if (fillsIn && details && isEmpty(draftStore.get())) editDraft(details);
  }, [fillsIn]);

  const isUsed = last?.phone === draft.phone;
  if (!last || !(isUsed || isEmpty(draft))) return null;

  function forget(): void {
    lastDetails.update(() => null);
    edit(detailsIn(null));
  }

  return (
    <ActionNotice text={isUsed ? t.used : t.offer(last.fullName)}>
      {!isUsed && (
        <Button variant="quiet" size="small" onClick={() => edit(last)}>
          {t.use}
        </Button>
      )}
      <Button variant="quiet" size="small" onClick={forget}>
        {t.forget}
      </Button>
    </ActionNotice>
  );
}
