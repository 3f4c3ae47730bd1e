import type { Category } from "poshak/shared/api/catalog-model";
import { categoryPath, goodsPath } from "poshak/shared/contracts/menus";
import { usePage } from "poshak/shared/runtime/page-context";
import { LinkButton } from "poshak/shared/ui/button";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./search-box.module.css";

export function Starters({ categories }: { categories: Category[] }): ReactElement | null {
  const { search } = useMessages();
  const path = goodsPath(usePage().shop);
  if (categories.length === 0) return null;
  return (
    <div className={styles.starters}>
      <p>{search.categories}</p>
      {categories.map(({ id, name }) => (
        <LinkButton key={id} variant="secondary" size="small" to={categoryPath(path, id)}>
          {name}
        </LinkButton>
      ))}
    </div>
  );
}
