import { ShoppingBag } from "lucide-react";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";

export function EmptyCart(): ReactElement {
  const t = useMessages();
  return (
    <EmptyState icon={<ShoppingBag />} title={t.cart.empty} text={t.cart.emptyText}>
      <LinkButton to="/men">{t.continueShopping}</LinkButton>
    </EmptyState>
  );
}
