import { screen, within } from "@testing-library/react";
import { renderSlot } from "poshak/remote-kit/testing/render";
import { expect, test } from "vitest";
import bn from "../../messages/bn";
import en from "../../messages/en";

const related = (name: string) =>
  within(screen.getByRole("region", { name }))
    .getAllByRole("heading", { level: 3 })
    .map((heading) => heading.textContent);

test.each([
  { locale: "en", t: en, name: "Classic Oxford Shirt" },
  { locale: "bn", t: bn, name: "ক্লাসিক অক্সফোর্ড শার্ট" },
])("in $locale, four products are related, and never the product itself", async (language) => {
  const { locale, t, name } = language;
  await renderSlot("product-below", { locale, params: { sku: "PJ-104" } });
  expect(related(t.product.related)).toContain(name);

  await renderSlot("product-below", { locale, params: { sku: "SH-201" } });
  expect(related(t.product.related)).toHaveLength(4);
  expect(related(t.product.related)).not.toContain(name);
});
