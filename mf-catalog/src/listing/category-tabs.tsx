import { usePage } from "poshak/shared/runtime/page-context";
import { formatNumber } from "poshak/shared/text/number";
import { type ReactElement, useEffect, useRef } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./category-tabs.module.css";
import { QueryForm } from "./query-form";
import type { WantedQuery } from "./use-wanted-query";

export interface CategoryTab {
  id: number;
  name: string;
  count?: number | undefined;
}

interface CategoryTabsProps {
  wanted: WantedQuery;
  categories: CategoryTab[];
}

export function CategoryTabs({ wanted, categories }: CategoryTabsProps): ReactElement {
  const { query } = wanted;
  const { listing } = useMessages();
  const { locale } = usePage();
  const row = useRef<HTMLFormElement>(null);

  // On a phone the chosen one may lie beyond the edge.
  useEffect(() => {
    const chosen = row.current?.querySelector<HTMLElement>(`button[value="${query.category}"]`);
    if (!chosen || !row.current) return;
    row.current.scrollLeft = chosen.offsetLeft - (row.current.clientWidth - chosen.clientWidth) / 2;
  }, [query.category]);

  return (
    <QueryForm
      ref={row}
      wanted={wanted}
      sets={{ category: undefined }}
      aria-label={listing.categories}
      className={styles.tabs}
    >
      <button type="submit" aria-pressed={query.category === undefined}>
        {listing.viewAll}
      </button>
      {categories.map(({ id, name, count }) => (
        <button
          key={id}
          type="submit"
          name="category"
          value={id}
          aria-pressed={id === query.category}
          title={count === undefined ? undefined : listing.items(count)}
        >
          <span>{name}</span>
          {count !== undefined && <sup aria-hidden>{formatNumber(count, locale)}</sup>}
        </button>
      ))}
    </QueryForm>
  );
}
