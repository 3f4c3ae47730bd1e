import { screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { describe, expect, test } from "vitest";
import { addShirt } from "../../../test/add-shirt";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  {
    locale: "en",
    t: en,
    name: "Classic Oxford Shirt",
    two: "Tk 3,700.00",
    was: "Tk 1,000",
    now: "Tk 1,850",
  },
  {
    locale: "bn",
    t: bn,
    name: "ক্লাসিক অক্সফোর্ড শার্ট",
    two: "৳৩,৭০০.০০",
    was: "৳১,০০০",
    now: "৳১,৮৫০",
  },
])("in $locale", ({ locale, t, name, two, was, now }) => {
  test("the cart shows its lines, and its total follows their quantities", async () => {
    await addShirt();
    await renderPage("/cart", { locale });
    expect(await screen.findByText(name)).toBeVisible();
    await userEvent.click(screen.getByRole("button", { name: t.cart.increase }));
    expect(screen.getByText(t.totals.total, { selector: "dt" }).nextSibling).toHaveTextContent(two);
  });

  test("an empty cart cannot check out", async () => {
    await renderPage("/cart", { locale });
    expect(screen.getByText(t.cart.empty)).toBeVisible();
    await userEvent.click(screen.getByRole("button", { name: t.cart.checkout }));
    expect(await screen.findByText(t.cart.selectProduct)).toBeInTheDocument();
  });

  test("a failed check of prices says so, and the next try finds a change", async () => {
    await addShirt({ price: 100_000 });
    const mend = failCalls();
    await renderPage("/cart", { locale });
    expect(await screen.findByRole("alert")).toHaveTextContent(t.line.checkFailed);
    mend();
    await userEvent.click(screen.getByRole("button", { name: t.retry }));
    expect(await screen.findByText(t.line.priceChanged(was, now))).toBeVisible();
  });
});
