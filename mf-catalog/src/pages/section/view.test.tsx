import { screen } from "@testing-library/react";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { describe, expect, test } from "vitest";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  { locale: "en", t: en, name: "Classic Oxford Shirt" },
  { locale: "bn", t: bn, name: "ক্লাসিক অক্সফোর্ড শার্ট" },
])("in $locale", ({ locale, t, name }) => {
  test("a section lists its products", async () => {
    await renderPage("/home/new-arrival/1", { locale });
    expect(screen.getAllByRole("article")).toHaveLength(8);
    expect(screen.getByText(name)).toBeVisible();
  });

  test("a section with no products says so", async () => {
    await renderPage("/home/new-arrival/1", { locale, shop: "empty" });
    expect(screen.getByText(t.listing.empty)).toBeVisible();
  });

  test("an unknown section is not found, and one that cannot be read fails", async () => {
    expect(await renderPage("/home/sale/999", { locale })).toBe("not-found");
    failCalls("/sections");
    expect(await renderPage("/home/new-arrival/1", { locale })).toBe("failed");
  });
});
