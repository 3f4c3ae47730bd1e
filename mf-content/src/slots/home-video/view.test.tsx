import { fireEvent, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { renderSlot } from "poshak/remote-kit/testing/render";
import { describe, expect, test } from "vitest";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  { locale: "en", t: en },
  { locale: "bn", t: bn },
])("in $locale", ({ locale, t }) => {
  test("the video can be paused, and one that fails leaves its poster and words", async () => {
    await renderSlot("home-video", { locale });
    await userEvent.click(await screen.findByRole("button", { name: t.hero.pause }));
    expect(screen.getByRole("button", { name: t.hero.play })).toBeVisible();

    fireEvent.error(document.querySelector("video"));
    expect(screen.queryByRole("button")).toBeNull();
    expect(document.querySelector("img").src).toContain("/demo/poster");
    expect(screen.getByRole("heading")).toHaveTextContent(t.hero.title);
  });
});
