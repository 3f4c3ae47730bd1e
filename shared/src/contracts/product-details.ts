/**
 * A product's details: the optional lines of text that the owner types and shoppers may see, each
 * with its greatest length. A detail has one name in the table, the API, the form and the views.
 */
export const DETAIL_LENGTHS = {
  nameBn: 255,
  tag: 30,
} as const;

export type DetailName = keyof typeof DETAIL_LENGTHS;

/** Null stands for a detail that the product lacks. */
export type ProductDetails<Value = string | null> = Record<DetailName, Value>;

/** An object with a value for every detail, to spread into a schema, a row or a form. */
export function mapDetails<Value>(valueFor: (name: DetailName) => Value): ProductDetails<Value> {
  const names = Object.keys(DETAIL_LENGTHS) as DetailName[];
  return Object.fromEntries(names.map((name) => [name, valueFor(name)])) as ProductDetails<Value>;
}
