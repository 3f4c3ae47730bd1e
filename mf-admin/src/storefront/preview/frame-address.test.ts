import { expect, test } from "vitest";
import { framedAddress, inLocale, shopPage } from "./frame-address";

test.each([
  "https://elsewhere.example/kids",
  "//elsewhere.example",
  "/.//elsewhere.example",
  "/\\elsewhere.example",
  "javascript:alert(1)",
  "http://",
  "/admin/orders",
  "/bn/admin",
  "",
])("%j is no page of the shop, so the frame opens the home page", (address) => {
  expect(framedAddress(address, "draft")).toBe("/?poshak-view=draft");
});

test("a page keeps its query and anchor in the frame, and in the other language", () => {
  const framed = framedAddress("kids?size=M&poshak-view=3#top", "draft");
  expect(framed).toBe("/kids?size=M&poshak-view=draft#top");
  expect(inLocale(shopPage(framed), "bn")).toBe("/bn/kids?size=M#top");
  expect([inLocale("/bn?a=1", "en"), inLocale("/", "bn")]).toEqual(["/?a=1", "/bn"]);
});
