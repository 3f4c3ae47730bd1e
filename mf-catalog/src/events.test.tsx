import { screen, waitFor } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { failCalls } from "poshak/remote-kit/testing/calls";
import { publishedEvents } from "poshak/remote-kit/testing/events";
import { renderPage } from "poshak/remote-kit/testing/render";
import { expect, test } from "vitest";
import wish from "./intents/wish";
import en from "./messages/en";

const OXFORD = { sku: "SH-201", name: "Classic Oxford Shirt", price: 185_000 };
const types = () => publishedEvents().map(({ type }) => type);

test("a product is viewed once a visit, whatever colour is chosen", async () => {
  await renderPage("/classic-oxford-shirt/SH-201");
  await userEvent.click(screen.getByRole("radio", { name: "Rose" }));
  await waitFor(() => expect(location.search).toContain("Rose"));
  expect(publishedEvents()).toMatchObject([
    { type: "page-viewed", path: "/classic-oxford-shirt/SH-201" },
    { type: "product-viewed", ...OXFORD, category: expect.stringMatching(/Shirt/) },
  ]);
  await renderPage("/classic-oxford-shirt/SH-201");
  expect(publishedEvents("product-viewed")).toHaveLength(2);
});

test("a heart is published when it fills, and its intent is safe to apply twice", async () => {
  await renderPage("/classic-oxford-shirt/SH-201");
  const [heart] = screen.getAllByRole("button", { name: en.tile.wishlist });
  const { data } = JSON.parse(heart.dataset.intent);
  await userEvent.click(heart);
  await userEvent.click(heart);
  await renderPage("/search");
  wish({ data: { ...data, pressed: true } });
  wish({ data: { ...data, pressed: true } });
  const added = { type: "wishlist-added", productId: data.id, ...OXFORD };
  expect(publishedEvents("wishlist-added")).toEqual([added, added]);
});

test("a search is published once it is answered, and not for a filter or a language", async () => {
  const mend = failCalls("/api/Product/");
  await renderPage("/search?q=oxford");
  expect(types()).toEqual(["page-viewed"]);
  mend();
  await userEvent.click(screen.getByRole("button", { name: en.retry }));
  await waitFor(() => expect(types()).toEqual(["page-viewed", "searched"]));

  await renderPage("/search?q=oxford&size=M");
  await renderPage("/search?q=oxford", { locale: "bn" });
  await renderPage("/search?q=zzzzqq");
  const [found, fruitless, ...others] = publishedEvents("searched");
  expect([found.text, found.total > 0]).toEqual(["oxford", true]);
  expect([fruitless, others]).toEqual([{ type: "searched", text: "zzzzqq", total: 0 }, []]);
});
