import type { Poisha } from "poshak/shared/contracts/money";
import { AmountList, type AmountRow } from "poshak/shared/ui/amount-list";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import layout from "./columns.module.css";

interface TotalsProps {
  subTotal: Poisha;
  /** Null while it is not known. */
  delivery?: Poisha | null;
  isFree?: boolean;
  discount?: Poisha;
  total: Poisha;
}

export function Totals({ subTotal, delivery, isFree, discount, total }: TotalsProps): ReactElement {
  const t = useMessages().totals;
  const charge = delivery === null ? t.toBeAdded : delivery;
  const rows: AmountRow[] = [
    [t.subTotal, subTotal],
    [t.delivery, isFree ? t.free : charge],
    [t.discount, discount ? -discount : null],
    [t.total, total],
  ];
  return (
    <>
      <AmountList rows={rows} />
      {delivery === null && <p className={layout.small}>{t.notFinal}</p>}
    </>
  );
}
