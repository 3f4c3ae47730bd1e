import { usePage } from "poshak/shared/runtime/page-context";

let newName: string | undefined;

/** The shell reads the shop's settings once for each document, so it misses a renaming. */
export function rememberShopName(name: string): void {
  newName = name;
}

export function useShopName(): string {
  const { shop } = usePage();
  return newName ?? shop.name;
}
