import type { CartLine } from "poshak/shared/cart/line";
import type { Poisha } from "poshak/shared/contracts/money";
import { cart } from "poshak/shared/runtime/cart";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatMoney } from "poshak/shared/text/money";
import { formatNumber } from "poshak/shared/text/number";
import { Button } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { ActionNotice } from "../summary/action-notice";
import styles from "./line-notes.module.css";

interface LineNotesProps {
  line: CartLine;
  oldPrice: Poisha | undefined;
  /** Why the shop refused this line. Shown only when the line does not show the reason itself. */
  refusal?: string | undefined;
  /** For a line that is not in the cart. It can be lowered to its stock, but not removed. */
  setQuantity?: ((quantity: number) => void) | undefined;
}

export function hasChanged(line: CartLine, oldPrice: Poisha = line.price): boolean {
  return oldPrice !== line.price || line.quantity > line.stock;
}

/** What has changed about a line since it was added, with the one tap that puts it right. */
export function LineNotes({ line, oldPrice, refusal, setQuantity }: LineNotesProps): ReactElement {
  const t = useMessages().line;
  const { locale } = usePage();
  const excess = line.quantity - line.stock;
  const stock = formatNumber(line.stock, locale);
  const repriced = oldPrice !== undefined && oldPrice !== line.price;
  const lower = (): void => (setQuantity ? setQuantity(line.stock) : cart.decrease(line, excess));
  return (
    <div className={styles.notes}>
      {line.formerSize !== undefined && (
        <ActionNotice role="status" tone="warning" text={t.renamed(line.formerSize, line.size)} />
      )}
      {repriced && (
        <ActionNotice
          role="alert"
          tone="warning"
          text={t.priceChanged(formatMoney(oldPrice, locale), formatMoney(line.price, locale))}
        />
      )}
      {excess > 0 && (
        <ActionNotice
          role="alert"
          tone="danger"
          text={line.stock ? t.onlyAvailable(stock) : t.unavailable}
        >
          {(line.stock > 0 || !setQuantity) && (
            <Button variant="quiet" size="small" onClick={lower}>
              {line.stock ? t.lowerTo(stock) : t.remove}
            </Button>
          )}
        </ActionNotice>
      )}
      {refusal && !hasChanged(line, oldPrice) && (
        <ActionNotice role="alert" tone="danger" text={refusal} />
      )}
    </div>
  );
}
