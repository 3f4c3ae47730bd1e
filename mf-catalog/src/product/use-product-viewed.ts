import type { Product } from "poshak/shared/api/catalog-model";
import { bus } from "poshak/shared/runtime/bus";
import { useEffect, useEffectEvent } from "react";

/** Outlives the view, which Retry can draw a second time on the same visit. */
let publishedId: number | undefined;
bus.on("page-viewed").subscribe(() => {
  publishedId = undefined;
});

/** Publishes `product-viewed` once for each visit to a product's page. */
export function useProductViewed({ id, sku, name, price, category }: Product): void {
  const publish = useEffectEvent(() => {
    if (publishedId === id) return;
    publishedId = id;
    bus.publish({
      type: "product-viewed",
      productId: id,
      sku,
      name,
      price,
      category: category.name,
    });
  });

  useEffect(() => {
    const onRestore = ({ persisted }: PageTransitionEvent): unknown => persisted && publish();
    publish();
    addEventListener("pageshow", onRestore);
    return () => removeEventListener("pageshow", onRestore);
  }, []);
}
