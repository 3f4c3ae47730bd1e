import type { Poisha } from "poshak/shared/contracts/money";
import { AmountList, type AmountRow } from "poshak/shared/ui/amount-list";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";

interface TotalsProps {
  subTotal: Poisha;
  delivery?: Poisha;
  discount?: Poisha;
  total: Poisha;
}

export function Totals({ subTotal, delivery, discount, total }: TotalsProps): ReactElement {
  const t = useMessages().totals;
  const rows: AmountRow[] = [
    [t.subTotal, subTotal],
    [t.delivery, delivery],
    [t.discount, discount ? -discount : null],
    [t.total, total],
  ];
  return <AmountList rows={rows} />;
}
