import { SlidersHorizontal } from "lucide-react";
import type { Facets } from "poshak/shared/api/catalog-model";
import { SORTS } from "poshak/shared/contracts/product-list";
import { Button } from "poshak/shared/ui/button";
import { type ReactElement, useRef } from "react";
import { useMessages } from "../messages/use-messages";
import { ActiveFilters } from "./active-filters";
import styles from "./filter-bar.module.css";
import { NameFilter, PriceFilter } from "./filter-fields";
import { NO_FILTERS } from "./list-query";
import type { ListingData } from "./load-listing";
import { QueryForm } from "./query-form";
import type { WantedQuery } from "./use-wanted-query";

/** What a list's own order is called. */
export type NaturalOrder = "newest" | "featured" | "relevance";

interface FilterBarProps {
  listing: ListingData;
  wanted: WantedQuery;
  facets: Facets;
  order: NaturalOrder;
}

export function FilterBar({ listing, wanted, facets, order }: FilterBarProps): ReactElement {
  const { filters, listing: words } = useMessages();
  const { query, change } = wanted;
  const panel = useRef<HTMLDetailsElement>(null);

  function closePanel(): void {
    panel.current?.removeAttribute("open");
    panel.current?.querySelector("summary")?.focus();
  }

  return (
    <QueryForm
      wanted={wanted}
      sets={{ ...NO_FILTERS, sort: undefined }}
      onSubmitted={closePanel}
      className={styles.bar}
    >
      <details ref={panel} suppressHydrationWarning>
        <summary className={styles.toggle}>
          <SlidersHorizontal size={18} />
          <span>{filters.open}</span>
        </summary>
        <div className={styles.panel}>
          <NameFilter kind="size" values={facets.sizes} wanted={wanted} />
          <NameFilter kind="colour" values={facets.colours} wanted={wanted} />
          <div className={styles.last}>
            <PriceFilter range={facets.price} query={query} />
            <Button type="submit" block>
              {filters.apply}
            </Button>
          </div>
        </div>
      </details>
      <p role="status" className={styles.total}>
        {words.items(listing.total)}
      </p>
      <select
        name="sort"
        aria-label={filters.sort}
        className={styles.sort}
        value={query.sort === order ? "" : (query.sort ?? "")}
        onChange={({ target }) => change({ sort: SORTS.find((sort) => sort === target.value) })}
      >
        <option value="">{filters.sorts[order]}</option>
        {SORTS.filter((sort) => sort !== order).map((sort) => (
          <option key={sort} value={sort}>
            {filters.sorts[sort]}
          </option>
        ))}
      </select>
      <ActiveFilters wanted={wanted} />
    </QueryForm>
  );
}
