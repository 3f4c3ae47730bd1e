import { screen } from "@testing-library/react";
import { renderSlot } from "poshak/remote-kit/testing/render";
import { describe, expect, test } from "vitest";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  { locale: "en", t: en },
  { locale: "bn", t: bn },
])("in $locale", ({ locale, t }) => {
  test("the slot gives three reasons", async () => {
    await renderSlot("home-why-us", { locale });
    const { title, returns, payment, support } = t.whyUs;
    const headings = screen.getAllByRole("heading").map((heading) => heading.textContent);
    expect(headings).toEqual([title, returns.title, payment.title, support.title]);
  });
});
