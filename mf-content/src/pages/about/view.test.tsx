import { screen } from "@testing-library/react";
import { renderPage } from "poshak/remote-kit/testing/render";
import { describe, expect, test } from "vitest";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  { locale: "en", t: en },
  { locale: "bn", t: bn },
])("in $locale", ({ locale, t }) => {
  test("the story names the shop", async () => {
    await renderPage("/about-us", { locale });
    expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent(t.about.title);
    expect(screen.getByText(t.about.story("Poshak"))).toBeVisible();
    expect(document.title).toBe(`${t.about.title} | Poshak`);
  });

  test("a shop without the demo says only what its settings make true", async () => {
    await renderPage("/about-us", { locale, shop: "empty" });
    expect(screen.getByText(t.about.plainStory("Poshak"))).toBeVisible();
    expect(screen.getByRole("heading", { name: t.about.delivery })).toBeInTheDocument();
    expect(document.documentElement).not.toHaveTextContent(/\bmen\b|2025|পুরুষ|২০২৫/i);
    expect(document.querySelector("img")).toBeNull();
  });
});
