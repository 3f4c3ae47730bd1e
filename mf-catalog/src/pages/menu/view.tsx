import type { ViewProps } from "poshak/shared/page/loader";
import { Page, PageHeading } from "poshak/shared/ui/page";
import type { ReactElement } from "react";
import { Listing } from "../../listing/listing";
import { ListingMeta } from "../../listing/listing-meta";
import { Trail } from "../../listing/trail";
import { useMessages } from "../../messages/use-messages";
import type { loader } from "./loader";

export default function MenuPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { menu, categories, listing } = data;
  const { title, crumb } = useMessages().menus[menu];
  const category = categories.find(({ id }) => id === listing.query.category);
  const crumbs = [{ label: crumb, to: listing.path }];

  return (
    <Page>
      <ListingMeta title={category ? `${category.name} – ${title}` : title} listing={listing} />
      <Trail crumbs={category ? [...crumbs, { label: category.name }] : crumbs} />
      <PageHeading title={title} />
      <Listing listing={listing} order="newest" categories={categories} />
    </Page>
  );
}
