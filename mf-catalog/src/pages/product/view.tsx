import type { Product } from "poshak/shared/api/catalog-model";
import { categoryPath, linkLabel, menuNamed } from "poshak/shared/contracts/menus";
import { specCrumb } from "poshak/shared/contracts/spec-menus";
import type { ViewProps } from "poshak/shared/page/loader";
import { usePage } from "poshak/shared/runtime/page-context";
import { Slot } from "poshak/shared/runtime/slot";
import type { Crumb } from "poshak/shared/ui/breadcrumb";
import { Page } from "poshak/shared/ui/page";
import { type ReactElement, Suspense, useEffect } from "react";
import { Trail } from "../../listing/trail";
import { ProductMeta } from "../../product/product-meta";
import { ProductOverview } from "../../product/product-overview";
import { useProductViewed } from "../../product/use-product-viewed";
import { Reviews } from "../../reviews/reviews";
import { withFirst } from "../../saved/saved-products";
import { recentlyViewed } from "../../saved/viewed-products";
import type { loader } from "./loader";
import styles from "./view.module.css";

export default function ProductPage({ data }: ViewProps<typeof loader>): ReactElement {
  const { product, opening, reviews } = data;
  const { id, sku } = product;
  const page = usePage();
  useEffect(() => recentlyViewed.update((list) => withFirst(list, { id, sku })), [id, sku]);
  useProductViewed(product);

  return (
    <Page>
      <ProductMeta product={product} opening={opening} />
      <ProductOverview key={id} product={product} opening={opening}>
        <Trail crumbs={[...listingCrumbs(product, page), { label: product.name }]} />
      </ProductOverview>
      {/* Nothing here suspends. React hydrates it after the buy box, or at once for a tap. */}
      <Suspense>
        <Reviews rating={product.rating} reviews={reviews} />
      </Suspense>
      <Slot name="product-below" params={{ sku }} className={styles.below} deferred />
    </Page>
  );
}

function listingCrumbs(
  { menu, category }: Product,
  { shop, locale }: ReturnType<typeof usePage>,
): Crumb[] {
  const link = menuNamed(shop, menu);
  if (!link || category.id === null) return [];
  return [
    { label: specCrumb(linkLabel(link, locale)), to: link.path },
    { label: category.name, to: categoryPath(link.path, category.id) },
  ];
}
