import type { Product } from "poshak/shared/api/catalog-model";
import type { ViewProps } from "poshak/shared/page/loader";
import type { Crumb } from "poshak/shared/ui/breadcrumb";
import { Page } from "poshak/shared/ui/page";
import { type ReactElement, useEffect } from "react";
import { Trail } from "../../listing/trail";
import type { Messages } from "../../messages/en";
import { useMessages } from "../../messages/use-messages";
import { ProductMeta } from "../../product/product-meta";
import { ProductOverview } from "../../product/product-overview";
import { Reviews } from "../../reviews/reviews";
import { RecentlyViewed } from "../../saved/recently-viewed";
import { recentlyViewed, withFirst } from "../../saved/saved-products";
import { TileShelf } from "../../tiles/tile-shelf";
import type { loader } from "./loader";

export default function ProductPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { product, colourName, related, reviews } = data;
  const { id, sku } = product;
  const messages = useMessages();
  useEffect(() => recentlyViewed.update((list) => withFirst(list, { id, sku })), [id, sku]);

  return (
    <Page>
      <ProductMeta product={product} colourName={colourName} />
      <Trail crumbs={[...listingCrumbs(product, messages), { label: product.name }]} />
      <ProductOverview key={id} product={product} colourName={colourName} />
      <Reviews rating={product.rating} reviews={reviews} />
      <TileShelf title={messages.product.related} tiles={related} />
      <RecentlyViewed exceptId={id} />
    </Page>
  );
}

/** Only the two menus that have a page can be linked to. */
function listingCrumbs({ menu, category }: Product, { menus }: Messages): Crumb[] {
  if (menu !== "MEN" && menu !== "WOMEN") return [];
  const path = `/${menu.toLowerCase()}`;
  return [
    { label: menus[menu].crumb, to: path },
    { label: category.name, to: `${path}?category=${category.id}` },
  ];
}
