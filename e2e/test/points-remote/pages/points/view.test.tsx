import { screen } from "@testing-library/react";
import { renderPage, renderSlot } from "poshak/remote-kit/testing/render";
import { expect, test } from "vitest";

const apiUrl = process.env.POINTS_API;

test("a page and a filler call the API that the test sets", async () => {
  await renderPage("/points", { settings: { apiUrl, rate: 2 } });
  expect(screen.getByRole("heading", { name: "Your points" })).toBeVisible();
  expect(screen.getByText("24 points")).toBeVisible();
  await renderSlot("product-below", { params: { sku: "SH-201" }, settings: { apiUrl } });
  expect(screen.getByText("Earn 12 points")).toBeVisible();
});

test("a redirect fails the page, and an unknown setting the test", async () => {
  expect(await renderPage("/points?ask=away", { settings: { apiUrl } })).toBe("failed");
  await expect(renderPage("/points", { settings: { rat: 2 } })).rejects.toThrow("No setting");
});
