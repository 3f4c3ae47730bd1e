import { failCalls } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { expect, test } from "vitest";

test("an unknown page is not found, even if a product has that SKU", async () => {
  expect(await renderPage("/pages/nothing")).toBe("not-found");
  expect(await renderPage("/pages/SH-201")).toBe("not-found");
});

test("a page that cannot be fetched fails, and is not said to be missing", async () => {
  failCalls();
  expect(await renderPage("/pages/nothing")).toBe("failed");
});
