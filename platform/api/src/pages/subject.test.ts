import { productPath } from "poshak/shared/contracts/product-path";
import { expect, test } from "vitest";
import { signIn } from "../../test/sign-in";
import { paragraph, startWriting } from "../../test/writing-pages";

const [ONE, TWO, THREE] = ["aaaaaaa1", "aaaaaaa2", "aaaaaaa3"];
const picture = {
  kind: "picture",
  url: "/photos/a-8x4/750.webp",
  alt: "A loom",
  width: 8,
  height: 4,
};
const nested = (depth: number): object => ({
  items: [{ spans: [{ text: "Item" }], ...(depth > 1 && { list: nested(depth - 1) }) }],
});

test("a page reaches shoppers, the footer and the sitemap only while it is published", async () => {
  const { api, read, save, savePage, publish } = await startWriting();
  const seen = async () => [
    (await read("/pages/en?slug=size-guide")).title,
    (await read("/shop")).pages,
    (await api.app.inject("/sitemap.xml")).body.includes("/bn/pages/size-guide<"),
  ];
  await savePage(ONE, "Size Guide");
  expect(await seen()).toEqual(["Not Found", undefined, false]);
  await publish();
  const shown = ["Size Guide", [{ path: "/pages/size-guide", name: "Size Guide" }], true];
  await save(`pages/${ONE}`, null);
  expect(await seen()).toEqual(shown);
  await publish();
  expect(await seen()).toEqual(["Not Found", undefined, false]);
  expect((await api.app.inject("/api/v1/pages/en?slug=size-guide")).statusCode).toBe(404);
  expect(productPath("Pages", "size-guide")).toBe("/pages-item/size-guide");
});

test("the footer has the pages that the owner chose, in the owner's order", async () => {
  const { read, save, savePage, publish } = await startWriting();
  await savePage(ONE, "Care");
  await savePage(TWO, "Hidden", { inFooter: false });
  await savePage(THREE, "", { title: { en: "Story", bn: "গল্প" } });
  await save("page-order", { keys: [THREE, "longgone"] });
  await publish();
  expect((await read("/shop")).pages).toEqual([
    { path: "/pages/story", name: "Story", nameBn: "গল্প" },
    { path: "/pages/care", name: "Care" },
  ]);
});

test("a missing language falls back to the other, and the opening describes the page", async () => {
  const { read, savePage, publish } = await startWriting();
  const blocks = [picture, paragraph("তাঁতের\nগল্প")];
  await savePage(ONE, "", { title: { en: "", bn: "আমাদের তাঁত" }, text: { en: [], bn: blocks } });
  await publish();
  const slug = encodeURIComponent("আমাদের-তাঁত");
  expect(await read(`/pages/en?slug=${slug}`)).toEqual({
    path: `/pages/${slug}`,
    title: "আমাদের তাঁত",
    text: { language: "bn", blocks, description: "তাঁতের গল্প" },
  });
});

test("an address belongs to one page, in the draft and in the published shop", async () => {
  const { savePage, publish } = await startWriting();
  await savePage(ONE, "FAQ");
  const taken = async () =>
    (await savePage(TWO, "Other", { slug: "https://old.example/pages/FAQ?x" })).json();
  expect((await taken()).problems[0]).toMatchObject({ field: "slug" });
  await publish();
  await savePage(ONE, "Questions");
  expect((await taken()).detail).toContain("until you publish");
  await publish();
  expect((await taken()).content.slug).toBe("faq");
});

test("a published change of address leaves a redirect, and so does restoring the old one", async () => {
  const { api, savePage, publish, restorePrevious } = await startWriting();
  const redirects = () => api.db.selectFrom("redirects").select(["source", "target"]).execute();
  await savePage(ONE, "Sizes");
  await publish();
  await savePage(ONE, "Fit");
  expect(await redirects()).toEqual([]);
  await publish();
  expect(await redirects()).toEqual([{ source: "/pages/sizes", target: "/pages/fit" }]);
  await restorePrevious();
  expect(await redirects()).toEqual([{ source: "/pages/fit", target: "/pages/sizes" }]);
});

test("what a page may not hold is refused with its reason, and nothing is saved", async () => {
  const { owner, savePage } = await startWriting();
  const link = (to: string) => [paragraph("Tap", { link: to })];
  const refused: [blocks: unknown[], reason: string][] = [
    [link("javascript:alert(1)"), "link on “Tap”"],
    [link(" JaVa\tScript:alert(1)"), "link on “Tap”"],
    [link("data:text/html,x"), "link on “Tap”"],
    [link("//elsewhere.example"), "link on “Tap”"],
    [[{ kind: "list", items: [{ spans: link("vbscript:x")[0]?.spans }] }], "link on “Tap”"],
    [[{ kind: "table", rows: [link("javascript:x")] }], "link on “Tap”"],
    [[{ ...picture, url: `https://elsewhere.example${picture.url}` }], "Upload each picture"],
    [[{ ...picture, alt: " " }], "Describe each picture"],
    [Array(31).fill(picture), "at most 30 pictures"],
    [[{ kind: "html", html: "<script>" }], "holds only paragraphs"],
    [[{ kind: "list", ...nested(4) }], "lists three deep"],
    [[{ kind: "list", ...nested(500) }], "lists three deep"],
    [[paragraph("a".repeat(50_001))], "at most 50,000 characters"],
    [Array(7000).fill(paragraph("a")), "Split it in two"],
    [[], "Write the page's text"],
  ];
  for (const [en, reason] of refused) {
    const reply = await savePage(ONE, "Page", { text: { en, bn: [] } });
    expect([reply.statusCode, reply.json().problems]).toEqual([
      400,
      [{ field: "text.en", message: expect.stringContaining(reason) }],
    ]);
  }
  const huge = await savePage(ONE, "Page", { text: { en: "a".repeat(3e6), bn: [] } });
  expect(huge.statusCode).toBe(413);
  expect((await owner.get("/api/v1/admin/draft")).json().changes).toEqual([]);
});

test("both languages can be as long as the limit says", async () => {
  const { savePage } = await startWriting();
  const full = Array(1000).fill(paragraph("ক".repeat(50), { link: `/${"x".repeat(130)}` }));
  expect((await savePage(ONE, "Long", { text: { en: full, bn: full } })).statusCode).toBe(200);
});

test("placeholders are filled, and a sentence that would be untrue goes whole", async () => {
  const { read, savePage, publish } = await startWriting();
  const spans = [
    { text: "Free from " },
    { text: "{freeDeliveryFrom}", bold: true },
    { text: " up. Return in {return" },
    { text: "Days} days. {other}", italic: true },
  ];
  const list = { kind: "list", items: [{ spans: [{ text: "{freeDeliveryPromise}" }] }] };
  const text = { en: [{ kind: "paragraph", spans }, list], bn: [paragraph("{dhakaDays} দিন")] };
  await savePage(ONE, "Terms", { text });
  await publish();
  expect((await read("/pages/en?slug=terms")).text.blocks).toEqual([
    {
      kind: "paragraph",
      spans: [{ text: "Return in 3" }, { text: " days. {other}", italic: true }],
    },
  ]);
  expect((await read("/pages/bn?slug=terms")).text.blocks).toEqual([paragraph("৫ দিন")]);
});

test("staff can neither list nor write pages", async () => {
  const staff = await signIn((await startWriting()).api, "staff");
  expect((await staff.get("/api/v1/admin/pages")).statusCode).toBe(403);
  const removal = await staff.delete(`/api/v1/admin/documents/pages/${ONE}?revision=none`);
  expect(removal.statusCode).toBe(403);
});

test("two pages that a restore has left with one address cannot be published", async () => {
  const { owner, read, save, savePage, publish, restorePrevious } = await startWriting();
  await savePage(TWO, "Old care", { slug: "care" });
  await publish();
  await save(`pages/${TWO}`, null);
  await publish();
  await savePage(ONE, "New care", { slug: "care" });
  await restorePrevious();

  const draft = (await owner.get("/api/v1/admin/draft")).json();
  const refused = await owner.post("/api/v1/admin/draft/publish", draft);
  expect(refused.json().detail).toContain("“New care” and “Old care” have the same address");
  expect((await read("/pages/en?slug=care")).title).toBe("Old care");

  await savePage(ONE, "New care", { slug: "new-care" });
  await publish();
  expect((await read("/shop")).pages).toHaveLength(2);
});
