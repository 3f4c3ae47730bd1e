import { screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { fetchCategories } from "poshak/shared/api/catalog";
import { api } from "poshak/shared/runtime/api";
import { describe, expect, test } from "vitest";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  { locale: "en", t: en, name: "Classic Oxford Shirt", price: "Tk 1,850" },
  { locale: "bn", t: bn, name: "ক্লাসিক অক্সফোর্ড শার্ট", price: "৳১,৮৫০" },
])("in $locale", ({ locale, t, name, price }) => {
  test("the men's page lists products with their prices", async () => {
    await renderPage("/men", { locale });
    expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent(
      { en: "Men", bn: "পুরুষ" }[locale],
    );
    expect(screen.getByText(name).closest("article")).toHaveTextContent(price);
  });

  test("filters that match nothing can be taken away", async () => {
    await renderPage("/men?maxPrice=1", { locale });
    expect(screen.getByText(t.listing.noMatch)).toBeVisible();
    await userEvent.click(screen.getByText(t.listing.showEverything));
    expect(await screen.findByText(name)).toBeVisible();
    expect(location.search).toBe("");
  });

  test("a shop with no products says so", async () => {
    await renderPage("/women", { locale, shop: "empty" });
    expect(screen.getByText(t.listing.empty)).toBeVisible();
  });

  test("the page fails without its products", async () => {
    failCalls("/api/Product/");
    expect(await renderPage("/men", { locale })).toBe("failed");
  });
});

test.each([
  ["/men?page=99&sort=price-asc", "/men?sort=price-asc&page=2"],
  ["/men?maxPrice=1&page=3", "/men?maxPrice=1"],
  ["/search?q=shirt&page=99", "/search?q=shirt"],
  ["/home/new-arrival/1?page=99", "/home/new-arrival/1"],
])("%s is past the last page, and leads to %s", async (asked, shown) => {
  expect(await renderPage(asked)).toBe("shown");
  expect(location.pathname + location.search).toBe(shown);
});

test("a category of another menu is shown there, and an unknown one is not found", async () => {
  const [{ id }] = await fetchCategories({ api, locale: "en" }, "WOMEN");
  expect(await renderPage(`/men?category=${id}`)).toBe("shown");
  expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent("Women");
  expect(await renderPage("/men?category=9999")).toBe("not-found");
});

test.each([
  ["demo", undefined],
  ["empty", "noindex"],
])("the page of a menu of the %s shop tells robots %s", async (shop, content) => {
  await renderPage("/men", { shop });
  expect(document.querySelector<HTMLMetaElement>("meta[name=robots]")?.content).toBe(content);
});
