import { type Cart, findLine } from "poshak/shared/cart/line";
import { cart } from "poshak/shared/runtime/cart";
import { usePage } from "poshak/shared/runtime/page-context";
import { useStore } from "poshak/shared/runtime/stored";
import { formatMoney } from "poshak/shared/text/money";
import { formatNumber } from "poshak/shared/text/number";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { describeLine } from "../lines/describe-line";
import { useMessages } from "../messages/use-messages";
import { ActionNotice } from "../summary/action-notice";

/** The cart stays editable while its order awaits payment, so it can differ from what is paid for. */
export function ChangedCartNotice({ ordered }: { ordered: Cart }): ReactElement | null {
  const { payment: t, term } = useMessages();
  const { locale } = usePage();
  const lines = useStore(cart);
  const isSame =
    lines.length === ordered.length &&
    ordered.every((line) => {
      const now = findLine(lines, line);
      return now?.quantity === line.quantity && now.price === line.price;
    });
  if (isSame || lines.length === 0) return null;

  const pieces = ordered.map((line) => {
    const named = { ...line, color: line.color && term(line.color), size: term(line.size) };
    const piece = `${formatNumber(line.quantity, locale)} × ${describeLine(named)}`;
    const isRepriced = findLine(lines, line)?.price !== line.price;
    return isRepriced ? `${piece} (${formatMoney(line.price, locale)})` : piece;
  });
  return (
    <ActionNotice tone="warning" role="alert" text={t.cartChanged(pieces.join("; "))}>
      <LinkButton to="/checkout" variant="quiet" size="small">
        {t.orderCart}
      </LinkButton>
    </ActionNotice>
  );
}
