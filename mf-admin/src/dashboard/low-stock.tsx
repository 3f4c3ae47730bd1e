import { type Dashboard, LOW_STOCK } from "@poshak/admin-contracts/dashboard";
import { Badge } from "poshak/shared/ui/badge";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";
import { Panel } from "../kit/layout";
import { itemName } from "../orders/wording";
import styles from "./dashboard.module.css";

export function LowStock({ total, sizes }: Dashboard["lowStock"]): ReactElement {
  const shown = total > sizes.length ? ` The first ${sizes.length} are shown.` : "";
  return (
    <Panel title="Low stock" text={`${counted(total, "size")} with ${LOW_STOCK} or fewer.${shown}`}>
      {total > 0 && (
        <ul className={styles.sizes}>
          {sizes.map((size) => (
            <li key={size.sizeId}>
              <Link to={`/admin/products/${size.productId}`}>
                <span>{itemName(size)}</span>
                <Badge tone={size.stock > 0 ? "warning" : "danger"}>
                  {size.stock > 0 ? `${size.stock} left` : "Sold out"}
                </Badge>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
