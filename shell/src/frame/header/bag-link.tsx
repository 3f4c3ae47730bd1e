import { Handbag } from "lucide-react";
import { usePage } from "poshak/shared/runtime/page-context";
import { localDigits } from "poshak/shared/text/number";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../../messages/use-messages";
import styles from "./header.module.css";

/** The inline script draws the count, since it must be right before this is live. */
export function BagLink(): ReactElement {
  const { locale } = usePage();
  const { bag } = useMessages().header;
  const labels = [bag(0), bag(1), bag(2).replace(localDigits(2, locale), "#")];
  return (
    <Link to="/cart" aria-label={bag(0)} className={styles.action} suppressHydrationWarning>
      <Handbag size={20} />
      <span data-bag={JSON.stringify(labels)} className={styles.count} suppressHydrationWarning>
        {""}
      </span>
    </Link>
  );
}
