/** Names, as a product's address gives them. */
export interface VariantNames {
  colour?: string | null | undefined;
  size?: string | null | undefined;
}

/** The address at which a product's page opens on this colour and size. */
export function variantPath(path: string, { colour, size }: VariantNames): string {
  const query = String(new URLSearchParams({ ...(colour && { colour }), ...(size && { size }) }));
  return query ? `${path}?${query}` : path;
}
