import { screen } from "@testing-library/react";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { expect, test } from "vitest";

test.each([
  { locale: "en", title: "Welcome to remote-name" },
  { locale: "bn", title: "remote-name-এ স্বাগতম" },
])("the page greets in $locale, and lists the shop's menus", async ({ locale, title }) => {
  await renderPage("/remote-path", { locale });
  expect(screen.getByRole("heading")).toHaveTextContent(title);
  expect(screen.getByText(/MEN, WOMEN/)).toBeVisible();
});

test("a shop that has no products yet already has its menus", async () => {
  await renderPage("/remote-path", { shop: "empty" });
  expect(screen.getByText("This shop's menus: MEN, WOMEN")).toBeVisible();
});

test("a failing API fails the page, so that the shell offers Retry", async () => {
  failCalls("GetMenus");
  expect(await renderPage("/remote-path")).toBe("failed");
});
