import { screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { describe, expect, test } from "vitest";
import bn from "../../messages/bn";
import en from "../../messages/en";

describe.each([
  { locale: "en", t: en },
  { locale: "bn", t: bn },
])("in $locale", ({ locale, t }) => {
  test.each(["confirm", "unsubscribe"])(
    "a link to %s asks first, and says if the shop does not know it",
    async (choice) => {
      await renderPage(`/newsletter/${choice}?token=unknown`, { locale });
      expect(screen.getByRole("heading")).toHaveTextContent(t.newsletter[choice].title);
      await userEvent.click(screen.getByRole("button", { name: t.newsletter[choice].action }));
      expect(await screen.findByText(t.newsletter.unknown.title)).toBeVisible();
    },
  );

  test("a link with no token does not work", async () => {
    await renderPage("/newsletter/confirm", { locale });
    expect(screen.getByRole("heading")).toHaveTextContent(t.newsletter.unknown.title);
  });

  test("when the shop does not answer, the question stays", async () => {
    failCalls();
    await renderPage("/newsletter/confirm?token=unknown", { locale });
    await userEvent.click(screen.getByRole("button", { name: t.newsletter.confirm.action }));
    await screen.findByText(t.form.failed);
    expect(screen.getByRole("heading")).toHaveTextContent(t.newsletter.confirm.title);
  });
});
