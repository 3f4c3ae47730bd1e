import { Banknote, Check, PackageX, SearchX, Undo2 } from "lucide-react";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { type ReactElement, useEffect } from "react";
import { toast } from "react-hot-toast";
import { useNavigate } from "react-router-dom";
import { successPath } from "../checkout/finish-order";
import { useMessages } from "../messages/use-messages";
import type { ClosedStage } from "./order-stage";
import { settleUnpaidOrder } from "./unpaid-order";

const ICONS = { unknown: SearchX, paid: Check, cash: Banknote, cancelled: PackageX, refund: Undo2 };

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
  const bought = stage === "paid" || stage === "cash";

  useEffect(() => {
    if (!settleUnpaidOrder(orderId, bought) || !bought) return;
    if (stage === "paid") toast.success(t.payment.done);
    navigate(successPath(trackingId), { replace: true });
  }, [orderId, stage, bought, trackingId, navigate, t]);

  return (
    <EmptyState heading="h1" icon={<Icon />} {...t.closed[stage]}>
      {stage === "cancelled" && <LinkButton to="/cart">{t.checkout.back}</LinkButton>}
      {stage !== "cancelled" && trackingId && (
        <LinkButton to={`/order-tracking?${new URLSearchParams({ trackingId })}`}>
          {t.payment.track}
        </LinkButton>
      )}
      <LinkButton to="/men" variant="secondary">
        {t.continueShopping}
      </LinkButton>
    </EmptyState>
  );
}
