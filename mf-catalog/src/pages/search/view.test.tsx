import { screen, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { describe, expect, test } from "vitest";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  { locale: "en", t: en, name: "Classic Oxford Shirt" },
  { locale: "bn", t: bn, name: "ক্লাসিক অক্সফোর্ড শার্ট" },
])("in $locale", ({ locale, t, name }) => {
  test("a search lists what it finds", async () => {
    await renderPage("/search?q=oxford", { locale });
    expect(screen.getByLabelText(t.search.field)).toHaveValue("oxford");
    expect(screen.getByText(name)).toBeVisible();
  });

  test("with no text it offers categories, and with no match it says so", async () => {
    await renderPage("/search", { locale });
    expect(screen.getByText(t.search.categories)).toBeVisible();
    await renderPage("/search?q=zzzzqqqq", { locale });
    expect(screen.getByText(t.search.noResultsText)).toBeVisible();
  });

  test("with no match it says so above the nearest products, which are marked as such", async () => {
    await renderPage("/search?q=purple+oxford+shirt", { locale });
    const verdict = screen.getByRole("heading", { name: t.search.noResults });
    const nearest = screen.getByRole("region", { name: t.search.nearest });
    expect(verdict).toAppearBefore(nearest);
    expect(within(nearest).getAllByRole("listitem")[0]).toHaveTextContent(name);
    expect(screen.queryByRole("region", { name: t.listing.products })).toBeNull();
  });

  test("a failed search keeps its text, and can be tried again", async () => {
    const mend = failCalls();
    await renderPage("/search?q=oxford", { locale });
    expect(screen.getByRole("alert")).toHaveTextContent(t.search.failedText);
    expect(screen.getByLabelText(t.search.field)).toHaveValue("oxford");
    mend();
    await userEvent.click(screen.getByRole("button", { name: t.retry }));
    expect(await screen.findByText(name)).toBeVisible();
  });
});
