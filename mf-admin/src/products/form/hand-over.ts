import type { ProductFormApi } from "./form-schema";

/**
 * Moves an amount between the product's one field and its sizes'. The fields that appear start
 * from those that go, and no hidden field keeps a mistake.
 */
export function handOver(
  form: ProductFormApi,
  key: "price" | "earlierPrice" | "cost",
  toSizes: boolean,
): void {
  const values = form.getValues();
  const typed = (toSizes ? values : values.colours[0]?.sizes[0])?.[key] ?? null;
  const amount = Number.isNaN(typed) ? null : typed;
  form.setValue(key, toSizes ? null : amount);
  values.colours.forEach(({ sizes }, colour) => {
    for (const size of sizes.keys()) {
      form.setValue(`colours.${colour}.sizes.${size}.${key}`, toSizes ? amount : null);
    }
  });
}
