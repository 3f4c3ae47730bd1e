import { SearchX, Shirt } from "lucide-react";
import { menuNamed } from "poshak/shared/contracts/menus";
import { usePage } from "poshak/shared/runtime/page-context";
import { LinkButton } from "poshak/shared/ui/button";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { VisuallyHidden } from "poshak/shared/ui/visually-hidden";
import { type ReactElement, useEffect, useRef } from "react";
import { useMessages } from "../messages/use-messages";
import { type GridLayout, TileGrid } from "../tiles/tile-grid";
import { type CategoryTab, CategoryTabs } from "./category-tabs";
import { FilterBar, type NaturalOrder } from "./filter-bar";
import { isNarrowed, listAddress, NO_FILTERS } from "./list-query";
import styles from "./listing.module.css";
import type { ListingData } from "./load-listing";
import { Pager } from "./pager";
import { Results } from "./results";
import { useWantedQuery } from "./use-wanted-query";

interface ListingProps {
  listing: ListingData;
  order: NaturalOrder;
  /** By default those that its products are in, when there are several. */
  categories?: CategoryTab[];
  layout?: GridLayout;
}

export function Listing({ listing, order, categories, layout }: ListingProps): ReactElement {
  const { path, query, tiles, facets } = listing;
  const { listing: words } = useMessages();
  const page = usePage();
  const wanted = useWantedQuery(path, query);
  const top = useRef<HTMLElement>(null);
  const turnedFrom = useRef<number>(undefined);
  const tabs = categories ?? categoriesFound(listing, page);

  // Only once the page has turned, so that Back still finds the place where the last was left.
  useEffect(() => {
    if ((turnedFrom.current ?? query.page) === query.page) return;
    turnedFrom.current = undefined;
    top.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [query.page]);

  function turn(): void {
    turnedFrom.current = query.page;
  }

  return (
    <section ref={top} tabIndex={-1} aria-label={words.products}>
      <VisuallyHidden>
        <h2>{words.products}</h2>
      </VisuallyHidden>
      {tabs.length > 0 && <CategoryTabs wanted={wanted} categories={tabs} />}
      {facets ? (
        <FilterBar listing={listing} wanted={wanted} facets={facets} order={order} />
      ) : (
        <hr className={styles.rule} />
      )}
      <Results>
        {tiles.length > 0 ? (
          <>
            <TileGrid tiles={tiles} layout={layout} leads />
            <Pager listing={listing} wanted={wanted} onTurn={turn} />
          </>
        ) : (
          <NothingListed listing={listing} />
        )}
      </Results>
    </section>
  );
}

function NothingListed({ listing: { path, query } }: { listing: ListingData }): ReactElement {
  const { listing: words } = useMessages();
  if (!isNarrowed(query)) {
    return <EmptyState icon={<Shirt />} heading="h3" title={words.empty} text={words.emptyText} />;
  }
  const everything = listAddress(path, { ...query, ...NO_FILTERS, category: undefined });
  return (
    <EmptyState icon={<SearchX />} heading="h3" title={words.noMatch} text={words.noMatchText}>
      <LinkButton variant="secondary" to={everything}>
        {words.showEverything}
      </LinkButton>
    </EmptyState>
  );
}

/** Two menus may each have a category of one name, so such a name says its menu. */
function categoriesFound(
  { facets, query }: ListingData,
  { shop, locale }: ReturnType<typeof usePage>,
): CategoryTab[] {
  const found = facets?.categories ?? [];
  if (found.length < 2 && query.category === undefined) return [];
  return found.map(({ id, name, menu, count }) => {
    const isShared = found.some((other) => other.name === name && other.id !== id);
    const menuName = (locale === "bn" && menuNamed(shop, menu)?.nameBn) || menu;
    return { id, count, name: isShared ? `${name} · ${menuName}` : name };
  });
}
