import { usePage } from "poshak/shared/runtime/page-context";
import { PageMeta } from "poshak/shared/ui/page-meta";
import type { ReactElement } from "react";
import { useMessages } from "../messages/use-messages";
import { listAddress, NO_FILTERS } from "./list-query";
import type { ListingData } from "./load-listing";

interface ListingMetaProps {
  title: string;
  listing: ListingData;
  noindex?: boolean;
}

/** A category and a page number make a page of their own for search engines; filters do not. */
export function ListingMeta({ title, listing, noindex }: ListingMetaProps): ReactElement {
  const { listing: words } = useMessages();
  const { shop } = usePage();
  const { category, page } = listing.query;
  const picture = listing.tiles[0]?.pictures[0];
  return (
    <PageMeta
      title={page > 1 ? `${title} – ${words.page(page)}` : title}
      description={words.describe(title, shop.name)}
      path={listAddress(listing.path, { ...NO_FILTERS, q: "", category, page })}
      image={picture}
      noindex={noindex}
    />
  );
}
