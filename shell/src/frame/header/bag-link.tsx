import { Handbag } from "lucide-react";
import { itemCount } from "poshak/shared/cart/totals";
import { useCart } from "poshak/shared/runtime/cart";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatNumber } from "poshak/shared/text/number";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../../messages/use-messages";
import styles from "./header.module.css";

export function BagLink(): ReactElement {
  const count = itemCount(useCart());
  const { locale } = usePage();
  return (
    <Link to="/cart" aria-label={useMessages().header.bag(count)} className={styles.action}>
      <Handbag size={20} />
      {count > 0 && (
        <span key={count} className={styles.count}>
          {formatNumber(count, locale)}
        </span>
      )}
    </Link>
  );
}
