import { Handbag } from "lucide-react";
import { EmptyState } from "poshak/shared/ui/empty-state";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "../messages/use-messages";
import { ContinueShopping } from "./continue-shopping";

export function EmptyCart({ children }: { children?: ReactNode }): ReactElement {
  const t = useMessages();
  return (
    <EmptyState icon={<Handbag />} title={t.cart.empty} text={t.cart.emptyText}>
      <ContinueShopping />
      {children}
    </EmptyState>
  );
}
