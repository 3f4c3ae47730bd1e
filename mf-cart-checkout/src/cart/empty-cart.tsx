import { Handbag } from "lucide-react";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "../messages/use-messages";

export function EmptyCart({ children }: { children?: ReactNode }): ReactElement {
  const t = useMessages();
  return (
    <EmptyState icon={<Handbag />} title={t.cart.empty} text={t.cart.emptyText}>
      <LinkButton to="/men">{t.continueShopping}</LinkButton>
      {children}
    </EmptyState>
  );
}
