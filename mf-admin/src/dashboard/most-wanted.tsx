import type { Demand } from "@poshak/admin-contracts/stock-alerts";
import { Badge } from "poshak/shared/ui/badge";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { Panel } from "../kit/layout";
import { itemName } from "../orders/wording";
import styles from "./dashboard.module.css";

const SHOWN = 5;

export function MostWanted({ items, total, waiting }: Demand): ReactElement | null {
  if (total === 0) return null;
  return (
    <Panel
      title="Most wanted"
      text={`${waiting} waiting in all.`}
      actions={
        <LinkButton variant="secondary" size="small" to="/admin/waiting-list">
          See all
        </LinkButton>
      }
    >
      <ul className={styles.sizes}>
        {items.slice(0, SHOWN).map((size) => (
          <li key={size.sizeId}>
            <Link to={`/admin/products/${size.productId}/stock`}>
              <span>{itemName(size)}</span>
              <Badge tone="warning">{`${size.waiting} waiting`}</Badge>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
