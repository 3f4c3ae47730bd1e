import { ArrowLeft } from "lucide-react";
import { fetchPanelProducts } from "poshak/shared/api/catalog";
import type { Category, ProductCard } from "poshak/shared/api/catalog-model";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { Badge } from "poshak/shared/ui/badge";
import { LinkButton } from "poshak/shared/ui/button";
import { IconButton } from "poshak/shared/ui/icon-button";
import { Picture } from "poshak/shared/ui/picture";
import { Price } from "poshak/shared/ui/price";
import type { ReactElement, Ref } from "react";
import { Link } from "react-router-dom";
import { useMessages } from "../../messages/use-messages";
import panelStyles from "./panel.module.css";
import { Pending } from "./pending";
import styles from "./products-column.module.css";
import { useFetched } from "./use-fetched";

const MAX_PRODUCTS = 24;

interface ProductsColumnProps {
  category: Category | undefined;
  /** The path of the menu's listing, where the whole category is. */
  listing: string | undefined;
  backButton: Ref<HTMLButtonElement>;
  onBack(): void;
  onFollow(): void;
}

export function ProductsColumn(props: ProductsColumnProps): ReactElement | null {
  const { category, listing, backButton, onBack, onFollow } = props;
  const { locale } = usePage();
  const { panel } = useMessages();
  const fetched = useFetched(category?.id, (id) =>
    fetchPanelProducts({ api, locale }, id, MAX_PRODUCTS),
  );
  if (!category) return null;

  const products = fetched.state === "ready" ? fetched.value.items : undefined;
  return (
    <section aria-label={category.name} className={panelStyles.products}>
      <div className={styles.heading}>
        <IconButton ref={backButton} label={panel.back} className={styles.back} onClick={onBack}>
          <ArrowLeft size={20} />
        </IconButton>
        <h3>{category.name}</h3>
        {listing && (
          <LinkButton
            to={`${listing}?category=${category.id}`}
            variant="quiet"
            size="small"
            onClick={onFollow}
          >
            {panel.viewCategory(category.name)}
          </LinkButton>
        )}
      </div>
      <Pending fetched={fetched} />
      {products?.length === 0 && <p className={panelStyles.note}>{panel.empty}</p>}
      <ul className={styles.cards}>
        {products?.map((product) => (
          <Card key={product.id} product={product} onFollow={onFollow} />
        ))}
      </ul>
    </section>
  );
}

function Card({ product, onFollow }: { product: ProductCard; onFollow(): void }): ReactElement {
  const { outOfStock } = useMessages().panel;
  const content = (
    <>
      <Picture src={product.pictures[0]} alt="" sizes="(min-width: 768px) 200px, 40vw" />
      <span className={styles.name}>{product.name}</span>
      <Price amount={product.price} className={styles.price} />
    </>
  );
  return product.soldOut ? (
    <li className={styles.soldOut}>
      {content}
      <Badge tone="ink" className={styles.badge}>
        {outOfStock}
      </Badge>
    </li>
  ) : (
    <li>
      <Link to={product.path} className={styles.card} onClick={onFollow}>
        {content}
      </Link>
    </li>
  );
}
