import { screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { offeredSlots, renderPage } from "poshak/remote-kit/testing/render";
import { localePrefix } from "poshak/shared/contracts/locale";
import { cart } from "poshak/shared/runtime/cart";
import { describe, expect, test } from "vitest";
import bn from "../../messages/bn";
import en from "../../messages/en";

const OXFORD = "/classic-oxford-shirt/SH-201";

describe.each([
  { locale: "en", t: en, name: "Classic Oxford Shirt", price: "Tk 1,850" },
  { locale: "bn", t: bn, name: "ক্লাসিক অক্সফোর্ড শার্ট", price: "৳১,৮৫০" },
])("in $locale", ({ locale, t, name, price }) => {
  test("a product shows its price, and goes into the cart in the chosen size", async () => {
    await renderPage(OXFORD, { locale });
    expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent(name);
    expect(screen.getByRole("main")).toHaveTextContent(price);
    expect(offeredSlots()).toEqual(
      ["product-actions", "product-below"].map((slot) => ({
        name: slot,
        params: { sku: "SH-201" },
      })),
    );

    await userEvent.click(screen.getByRole("radio", { name: "M" }));
    await userEvent.click(screen.getAllByRole("button", { name: t.buying.addToCart })[0]);
    expect(await screen.findByText(t.buying.added)).toBeInTheDocument();
    expect(cart.get()).toMatchObject([{ sku: "SH-201", size: "M", price: 185_000, quantity: 1 }]);
  });

  test("a link with another name leads to the product's own address", async () => {
    expect(await renderPage("/old-name/SH-201?from=ad", { locale })).toBe("shown");
    expect(location.pathname + location.search).toBe(`${localePrefix(locale)}${OXFORD}?from=ad`);
  });

  test("an unknown product is not found", async () => {
    expect(await renderPage("/shirt/NO-SUCH-SKU", { locale })).toBe("not-found");
  });

  test("the page does without its reviews, but fails without its product", async () => {
    failCalls("/reviews");
    await renderPage(OXFORD, { locale });
    expect(screen.getByText(t.reviews.failed)).toBeVisible();
    failCalls("GetProductbycodeName");
    expect(await renderPage(OXFORD, { locale })).toBe("failed");
  });
});
