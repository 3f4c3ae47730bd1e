import { specCrumb } from "poshak/shared/contracts/spec-menus";
import type { ViewProps } from "poshak/shared/page/loader";
import { Page, PageHeading } from "poshak/shared/ui/page";
import type { ReactElement } from "react";
import { Listing } from "../../listing/listing";
import { ListingMeta } from "../../listing/listing-meta";
import { Trail } from "../../listing/trail";
import type { loader } from "./loader";

export default function MenuPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { title, categories, listing, isHidden } = data;
  const category = categories.find(({ id }) => id === listing.query.category);
  const crumbs = [{ label: specCrumb(title), to: listing.path }];

  return (
    <Page>
      <ListingMeta
        title={category ? `${category.name} – ${title}` : title}
        listing={listing}
        noindex={isHidden}
      />
      <Trail crumbs={category ? [...crumbs, { label: category.name }] : crumbs} />
      <PageHeading title={title} />
      <Listing listing={listing} order="newest" categories={categories} />
    </Page>
  );
}
