import { ArrowLeft } from "lucide-react";
import type { Category } from "poshak/shared/api/catalog-model";
import { categoryPath } from "poshak/shared/contracts/menus";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { usePage } from "poshak/shared/runtime/page-context";
import { LinkButton } from "poshak/shared/ui/button";
import { IconButton } from "poshak/shared/ui/icon-button";
import type { ReactElement, Ref } from "react";
import { useMessages } from "../../messages/use-messages";
import panelStyles from "./panel.module.css";
import { Pending } from "./pending";
import { fetchCards, ProductCards } from "./product-cards";
import styles from "./products-column.module.css";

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
  const fetched = useFetched(category?.id, (id) => fetchCards(locale, id, 1), { remember: true });
  if (!category) return null;

  const first = fetched.value;
  return (
    <section aria-label={category.name} className={panelStyles.products}>
      <div className={styles.heading}>
        <IconButton ref={backButton} label={panel.back} className={styles.back} onClick={onBack}>
          <ArrowLeft size={20} />
        </IconButton>
        <h3>{category.name}</h3>
        {listing && (
          <LinkButton
            to={categoryPath(listing, category.id)}
            variant="quiet"
            size="small"
            onClick={onFollow}
          >
            {panel.viewCategory(category.name)}
          </LinkButton>
        )}
      </div>
      <Pending fetched={fetched} />
      {first?.total === 0 && <p className={panelStyles.note}>{panel.empty}</p>}
      <ul className={styles.cards}>
        {first && (
          <ProductCards
            key={category.id}
            cards={first}
            categoryId={category.id}
            page={1}
            onFollow={onFollow}
          />
        )}
      </ul>
    </section>
  );
}
