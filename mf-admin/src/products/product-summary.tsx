import type { ProductRow, ProductStatus } from "@poshak/admin-contracts/products";
import { Badge } from "poshak/shared/ui/badge";
import { Picture } from "poshak/shared/ui/picture";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { Muted } from "../kit/layout";
import styles from "./product-summary.module.css";

export const STATUS_NAMES: Record<ProductStatus, string> = {
  active: "In the shop",
  draft: "Draft",
  archived: "Archived",
};

/** A product's picture, name and SKU, as a line of a list. */
export function ProductSummary(props: { product: ProductRow; linked?: boolean }): ReactElement {
  const { id, name, sku, picture, status, isDemo } = props.product;
  return (
    <div className={styles.summary}>
      <Picture src={picture} alt="" sizes="44px" />
      <div>
        {props.linked ? (
          <Link to={`/admin/products/${id}`} className={styles.link}>
            {name}
          </Link>
        ) : (
          <span>{name}</span>
        )}
        <Muted className={styles.facts}>
          <span>{sku}</span>
          {status !== "active" && <Badge tone="warning">{STATUS_NAMES[status]}</Badge>}
          {isDemo && <Badge>Demo</Badge>}
        </Muted>
      </div>
    </div>
  );
}
