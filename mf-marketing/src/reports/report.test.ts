import { expect, test } from "vitest";
import { addressOf, referrerOf } from "./address";
import { purchaseReport, reportOf } from "./report";

const shirt = { productId: 7, sizeId: 70, name: "Shirt", size: "M", price: 92_550, quantity: 2 };

test("GA4's value leaves out delivery and a discount, and Meta's is what the shopper pays", () => {
  const order = { lines: [shirt], total: 173_100 };
  const { pixel, ga4 } = purchaseReport(order, { eventId: "e", forPixel: true, delivery: 8000 });
  expect(pixel).toMatchObject({ eventId: "e", data: { value: 1731, content_ids: ["70"] } });
  expect(ga4.data).toMatchObject({ value: 1651, shipping: 80, items: [{ price: 925.5 }] });
});

test("where the shop does not give the delivery charge, it is what the goods leave over", () => {
  const facts = { eventId: "e", forPixel: false, delivery: undefined };
  expect(purchaseReport({ lines: [shirt], total: 198_100 }, facts)).toEqual({
    ga4: { name: "purchase", data: expect.objectContaining({ value: 1851, shipping: 130 }) },
  });
});

test("a line with no size's id makes all of Meta's ids those of products", () => {
  const lines = [shirt, { ...shirt, productId: 8, sizeId: undefined }];
  expect(reportOf({ type: "checkout-started", lines, subTotal: 1 }).pixel.data).toMatchObject({
    content_type: "product_group",
    content_ids: ["P7", "P8"],
  });
});

test("a search is reported only if it found something", () => {
  expect(reportOf({ type: "searched", text: "01712345678", total: 0 })).toEqual({});
  expect(reportOf({ type: "searched", text: "polo", total: 3 }).ga4.data.search_term).toBe("polo");
});

test.each([
  [{ path: "/", isPublic: true }, "/bn"],
  [{ path: "/men", isPublic: true }, "/bn/men"],
  [{ path: "/gift/SECRET", route: "/gift/:code", isPublic: false }, "/bn/gift/:code"],
  [{ path: "/SECRET" }, "/bn/not-found"],
])("%j is told as %s, with an advert's parameters alone", (view, path) => {
  const search = "?code=SECRET&utm_source=fb&utm_token=SECRET";
  const title = view.isPublic ? "Shop" : "SECRET";
  const address = addressOf({ ...view, search, title, locale: "bn" });
  expect(address).toEqual({
    path,
    query: "?utm_source=fb",
    title: view.isPublic ? title : (view.route ?? "/not-found"),
  });
});

test.each([
  ["https://l.social.example/l.php?u=SECRET", "https://l.social.example/"],
  ["android-app://app.example/", "android-app://app.example/"],
  ["https://shop.example/order-success/SECRET", ""],
  ["", ""],
])("the referrer %j is told as %j", (referrer, told) => {
  expect(referrerOf(referrer, "https://shop.example")).toBe(told);
});
