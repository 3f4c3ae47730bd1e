import { Banknote, Check, PackageX, SearchX, Undo2 } from "lucide-react";
import { unpaidOrder } from "poshak/shared/cart/unpaid-order";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { type ReactElement, useEffect, useState } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import { ContinueShopping } from "../cart/continue-shopping";
import { checkoutPathOf, isBuyNow } from "../checkout/basket";
import { successPath } from "../checkout/finish-order";
import { useMessages } from "../messages/use-messages";
import { type ClosedStage, isBought } from "./order-stage";
import { settleUnpaidOrder } from "./unpaid-order";

const ICONS = {
  unknown: SearchX,
  paid: Check,
  part: Banknote,
  cash: Banknote,
  cancelled: PackageX,
  returned: Undo2,
  refund: Undo2,
  refunded: Undo2,
};

interface ClosedPaymentProps {
  orderId: string;
  stage: ClosedStage;
  trackingId: string;
}

/** An order with nothing to pay. If this browser was waiting for that, its purchase is complete. */
export function ClosedPayment({ orderId, stage, trackingId }: ClosedPaymentProps): ReactElement {
  const t = useMessages();
  const navigate = useNavigate();
  const Icon = ICONS[stage];
  // The piece of a cancelled Buy Now is not in the cart.
  const [buyAgainAt, setBuyAgainAt] = useState<string>();

  useEffect(() => {
    const own = unpaidOrder.get();
    if (own?.orderId === orderId && isBuyNow(own.lines)) setBuyAgainAt(checkoutPathOf(own.lines));
    if (!settleUnpaidOrder(orderId, stage) || !isBought(stage)) return;
    if (stage === "paid") toast.success(t.payment.done);
    navigate(successPath(trackingId), { replace: true });
  }, [orderId, stage, trackingId, navigate, t]);

  return (
    <EmptyState heading="h1" icon={<Icon />} {...t.closed[stage]}>
      {stage === "cancelled" && (
        <LinkButton to={buyAgainAt ?? "/cart"}>
          {buyAgainAt ? t.buyNow.again : t.checkout.back}
        </LinkButton>
      )}
      {stage !== "cancelled" && trackingId && (
        <LinkButton to={`/order-tracking?${new URLSearchParams({ trackingId })}`}>
          {t.payment.track}
        </LinkButton>
      )}
      <ContinueShopping variant="secondary" />
    </EmptyState>
  );
}
