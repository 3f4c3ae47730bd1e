import { screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { fetchProduct } from "poshak/shared/api/catalog";
import { api } from "poshak/shared/runtime/api";
import { describe, expect, test } from "vitest";
import bn from "../../messages/bn";
import en from "../../messages/en";
import { wishlist } from "../../saved/saved-products";

async function wishForShirt() {
  const { id, sku } = await fetchProduct({ api, locale: "en" }, "SH-201");
  wishlist.update(() => [{ id, sku }]);
}

describe.each([
  { locale: "en", t: en, name: "Classic Oxford Shirt" },
  { locale: "bn", t: bn, name: "ক্লাসিক অক্সফোর্ড শার্ট" },
])("in $locale", ({ locale, t, name }) => {
  test("a saved product is listed until its heart is tapped", async () => {
    await wishForShirt();
    await renderPage("/wishlist", { locale });
    expect(await screen.findByText(name)).toBeVisible();
    await userEvent.click(screen.getByRole("button", { name: t.tile.wishlist }));
    expect(await screen.findByText(t.wishlist.empty)).toBeVisible();
  });

  test("a list that cannot be read is not called empty, and can be tried again", async () => {
    await wishForShirt();
    const mend = failCalls();
    await renderPage("/wishlist", { locale });
    expect(await screen.findByRole("alert")).toHaveTextContent(t.failed);
    expect(screen.queryByText(t.wishlist.empty)).toBeNull();
    mend();
    await userEvent.click(screen.getByRole("button", { name: t.retry }));
    expect(await screen.findByText(name)).toBeVisible();
  });
});

test("a product is listed in the colour in which it was saved", async () => {
  await renderPage("/classic-oxford-shirt/SH-201");
  await userEvent.click(screen.getByRole("radio", { name: "Rose" }));
  await userEvent.click(screen.getAllByRole("button", { name: en.tile.wishlist })[0]);
  await renderPage("/wishlist");
  const link = await screen.findByRole("link", { name: "Classic Oxford Shirt" });
  expect(link).toHaveAttribute("href", "/classic-oxford-shirt/SH-201?colour=Rose");
});
