import { Check, PackageX } from "lucide-react";
import { Button, LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import type { ReactElement } from "react";
import { ContinueShopping } from "../cart/continue-shopping";
import { useMessages } from "../messages/use-messages";
import type { BuyNow } from "./use-buy-now";

/** The piece has been ordered, or the address names none that is on sale. */
export function NothingToBuy({ basket, orderedAs, startAgain }: BuyNow): ReactElement {
  const { buyNow: t, attempt } = useMessages();
  const path = basket.piece?.path;
  if (orderedAs) {
    return (
      <EmptyState icon={<Check />} title={t.ordered} text={`${attempt.trackingId} ${orderedAs}`}>
        <LinkButton to={`/order-tracking?${new URLSearchParams({ trackingId: orderedAs })}`}>
          {attempt.track}
        </LinkButton>
        <Button variant="secondary" onClick={startAgain}>
          {t.again}
        </Button>
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={<PackageX />} title={t.gone} text={path ? t.chooseAgain : undefined}>
      {path ? <LinkButton to={path}>{t.back}</LinkButton> : <ContinueShopping />}
    </EmptyState>
  );
}
