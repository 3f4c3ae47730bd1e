import { expect } from "@playwright/test";
import { expectAccessible, untilLive, visit } from "poshak/qa/checks";
import { FramePage } from "poshak/qa/pages/frame";
import { test } from "poshak/qa/test";

test("the header stays in view, counts the bag, and links with the footer to every page", {
  tag: "@shell",
}, async ({ page }) => {
  const frame = new FramePage(page);
  const line = {
    PRODUCT_ID: 1,
    PRODUCT_NAME: "A",
    PRICE: 1,
    IMAGE_URL: "",
    VARIANT: 1,
    sizeQuantity: 9,
  };
  const cart = [
    { ...line, SIZE: "M", QUANTITY: 2 },
    { ...line, SIZE: "L", QUANTITY: 1 },
  ];
  await page.addInitScript((lines) => localStorage.setItem("cart", lines), JSON.stringify(cart));
  await visit(page, "/about-us");
  await expect(frame.bag).toHaveText("3");
  await expect(frame.bag).toHaveAccessibleName("Shopping bag, 3 items");

  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();

  await frame.subscribeButton.scrollIntoViewIfNeeded();
  await expect(frame.header).toBeInViewport();
  const links = [
    [frame.header, "Poshak", "/"],
    [frame.header, "Search", "/search"],
    [frame.header, "Help", "/help"],
    [frame.header, "Wishlist", "/wishlist"],
    [frame.header, "Shopping bag", "/cart"],
    [frame.footer, "Terms & Conditions", "/terms-and-conditions"],
    [frame.footer, "Privacy Policy", "/privacy-policy"],
    [frame.footer, "Return & Refund", "/return-refund"],
    [frame.footer, "Facebook", "https://www.facebook.com/"],
    [frame.footer, "Instagram", "https://www.instagram.com/"],
  ] as const;
  for (const [area, name, href] of links) {
    await expect(area.getByRole("link", { name })).toHaveAttribute("href", href);
  }
  for (const name of ["Twitter", "TikTok"]) {
    await expect(frame.footer.getByRole("link", { name })).toBeDisabled();
  }
});

test("an unknown address is a 404 that leads home, and fits the narrowest phone", {
  tag: "@shell",
}, async ({ page, errors }) => {
  errors.allow(/404.*no-such-page/);
  await page.setViewportSize({ width: 320, height: 640 });
  expect((await page.goto("/no-such-page"))?.status()).toBe(404);
  await untilLive(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Page Not Found!");
  await expect(page.getByText("Oops Sorry ! Page not found")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Go Back To Home" }).click();
  await expect(page).toHaveURL("/");
});
