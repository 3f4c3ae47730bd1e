import type { Product } from "poshak/shared/api/catalog-model";
import { useStore } from "poshak/shared/runtime/stored";
import { advise, chartOf, isSuggested } from "./advise";
import { NO_PROFILE, profileStore } from "./profile";
import { useWords } from "./words";

/** "Your size: M", if what the shopper gave earlier suggests a size of this product. */
export function useYourSize(product: Product): string | undefined {
  const t = useWords();
  const profile = useStore(profileStore) ?? NO_PROFILE;
  const chart = chartOf(product);
  const suggestion = chart && advise(product, chart, profile);
  return suggestion && isSuggested(suggestion) ? t.yours(suggestion.size) : undefined;
}
