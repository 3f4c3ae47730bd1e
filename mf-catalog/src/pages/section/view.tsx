import type { ViewProps } from "poshak/shared/page/loader";
import { Page, PageHeading } from "poshak/shared/ui/page";
import type { ReactElement } from "react";
import { Listing } from "../../listing/listing";
import { ListingMeta } from "../../listing/listing-meta";
import { Trail } from "../../listing/trail";
import type { loader } from "./loader";

export default function SectionPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { title, listing } = data;
  return (
    <Page>
      <ListingMeta title={title} listing={listing} />
      <Trail crumbs={[{ label: title }]} />
      <PageHeading title={title} />
      <Listing listing={listing} order="featured" />
    </Page>
  );
}
