import { fetchSuggestions } from "poshak/shared/api/catalog-extras";
import type { Suggestions } from "poshak/shared/api/catalog-model";
import { MAX_PICKED_PRODUCTS } from "poshak/shared/contracts/product-list";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { api } from "poshak/shared/runtime/api";
import { useCart } from "poshak/shared/runtime/cart";
import { usePage } from "poshak/shared/runtime/page-context";
import type { ReactElement } from "react";
import { Shelves } from "../../suggestions/shelves";

const NONE: Suggestions = { goWith: [], tiles: [] };

export default function CartBelow(): ReactElement {
  const { locale, shop } = usePage();
  const ids = [...new Set(useCart().map(({ productId }) => productId))].slice(-MAX_PICKED_PRODUCTS);
  const { value, loading } = useFetched(
    shop.features.suggestions && ids.length > 0 ? ids : undefined,
    () => fetchSuggestions({ api, locale }, { ids }),
  );
  return <Shelves suggestions={value ?? (loading ? undefined : NONE)} />;
}
