import { screen, waitFor } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderSlot } from "poshak/remote-kit/testing/render";
import { describe, expect, test } from "vitest";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  { locale: "en", t: en, name: "Classic Oxford Shirt" },
  { locale: "bn", t: bn, name: "ক্লাসিক অক্সফোর্ড শার্ট" },
])("in $locale", ({ locale, t, name }) => {
  test("the slot shows the new products, and leads to all of them", async () => {
    await renderSlot("home-new-arrival", { locale });
    expect(screen.getByRole("region", { name: t.carousel.title })).toHaveTextContent(name);
    await userEvent.click(screen.getByText(t.carousel.seeAll));
    await waitFor(() => expect(location.pathname).toMatch(/\/home\/new-arrival\/1$/));
  });

  test("with no new products it takes no room", async () => {
    expect(await renderSlot("home-new-arrival", { locale, shop: "empty" })).toBe("shown");
    expect(screen.getByRole("main")).toBeEmptyDOMElement();
  });

  test("it fails when the shop does not answer", async () => {
    failCalls();
    expect(await renderSlot("home-new-arrival", { locale })).toBe("failed");
  });
});
