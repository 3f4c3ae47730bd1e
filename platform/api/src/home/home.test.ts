import { AUTOMATIC_HOME_PATH, type Block, NO_HOME } from "@poshak/admin-contracts/home";
import { newBlock } from "@poshak/admin-contracts/new-block";
import { describe, expect, test } from "vitest";
import { ADMIN, openOrderDesk, TO_DELIVERED } from "../../test/order-desk";
import { makeProduct } from "../../test/shopping";
import { signIn } from "../../test/sign-in";
import { startApi, type TestApi } from "../../test/start-api";
import { saveProduct } from "../catalog/products/save-product";
import { removeDemo } from "../demo/remove-demo";
import { seedDemo } from "../demo/seed-demo";

const HOUR = 3_600_000;
const DOCUMENT = `${ADMIN}/documents/home`;
const words = (en: string, bn = "") => ({ en, bn });
const story = (id: string) => newBlock("story", id, { title: words(id) });

async function openShop(given?: TestApi) {
  const api = given ?? (await startApi());
  const owner = await signIn(api);
  const home = async (locale = "en") =>
    (await api.app.inject(`/api/v1/home?locale=${locale}`)).json();
  async function save(blocks: Block[], meta = {}) {
    const { revision } = (await owner.get(DOCUMENT)).json();
    return owner.put(`${DOCUMENT}?revision=${revision}`, { ...NO_HOME, ...meta, blocks });
  }
  return {
    api,
    owner,
    home,
    save,
    ids: async () => (await home()).blocks.map(({ id }: Block) => id),
    hasBlocks: async () => (await api.app.inject("/api/v1/shop")).json().features.blocks,
    async publish(blocks: Block[], meta = {}) {
      expect((await save(blocks, meta)).statusCode).toBe(200);
      const { revision } = (await owner.get(`${ADMIN}/draft`)).json();
      await owner.post(`${ADMIN}/draft/publish`, { revision });
    },
    /** Later ones are newer. */
    async stock(category: string, count: number, { pictured = true, stock = 5 } = {}) {
      const ids: number[] = [];
      for (let index = 0; index < count; index++) {
        const pictures = pictured ? [`https://pictures.example/${category}-${index}.jpg`] : [];
        const colours = [{ name: "Red", pictures, sizes: [{ name: "4Y", price: 900, stock }] }];
        const draft = { name: `${category} ${index}`, menu: "KIDS", category, colours };
        ids.push((await saveProduct(api, draft, { reason: "adjustment" })).id);
      }
      const row = api.db.selectFrom("categories").select("id").where("name", "=", category);
      return { ids, id: (await row.executeTakeFirstOrThrow()).id };
    },
  };
}

describe("a shop with no blocks", () => {
  test("keeps the demo's page until the owner publishes blocks", async () => {
    const { api, save, publish, hasBlocks } = await openShop();
    await seedDemo(api);
    await save([story("drafted")]);
    expect(await hasBlocks()).toBe(false);
    await publish([story("published")]);
    expect(await hasBlocks()).toBe(true);
    await publish([]);
    expect(await hasBlocks()).toBe(false);
    await removeDemo(api.db);
    expect(await hasBlocks()).toBe(true);
  });

  test("and no goods says that it opens soon, with nothing of the demo", async () => {
    const { home } = await openShop();
    expect((await home()).blocks).toMatchObject([
      { kind: "hero", title: "Opening soon", picture: "", video: "", link: "/contact-us" },
      { kind: "promises" },
    ]);
    expect(JSON.stringify([await home(), await home("bn")])).not.toMatch(/\bmen|পুরুষ|demo/i);
  });

  test("and three products shows each once in a row, the sold-out one last", async () => {
    const { home, stock } = await openShop();
    const frocks = await stock("Frocks", 2);
    const rompers = await stock("Rompers", 1, { stock: 0 });
    expect(await home()).toMatchObject({
      title: "Frocks and Rompers",
      description: expect.stringContaining("Shop Frocks and Rompers online at Poshak."),
      blocks: [
        { kind: "hero", picture: expect.stringContaining("Frocks-1"), link: "/kids" },
        { kind: "products", productIds: [...frocks.ids.reverse(), ...rompers.ids] },
        { kind: "promises" },
      ],
    });
  });

  test("and many products adds tiles and rows, and repeats no picture in its first blocks", async () => {
    const { home, ids, stock } = await openShop();
    const frocks = await stock("Frocks", 14);
    await stock("Rompers", 12);
    await stock("Caps", 1, { pictured: false });
    expect(await ids()).toEqual([
      "hero",
      "first-row",
      "categories",
      `category-${frocks.id}`,
      "promises",
    ]);
    const [hero, , { tiles }] = (await home()).blocks;
    expect(tiles[0]).toMatchObject({ name: "Frocks", link: `/kids?category=${frocks.id}` });
    const pictures = [hero.picture, hero.secondPicture, ...tiles.map((one: any) => one.picture)];
    expect(pictures.map((url) => /\w+-\d+/.exec(url)?.[0])).toEqual([
      ...["Frocks-9", "Rompers-3", "Frocks-8", "Rompers-2"],
      undefined,
    ]);
  });

  test("plays its owner's video, also once they publish the blocks that they start from", async () => {
    const { owner, home, publish, stock } = await openShop();
    await stock("Sarees", 1);
    const video = { url: "https://films.example/a.mp4", poster: "/demo/poster-1280.webp" };
    await owner.put(`${ADMIN}/settings`, { video });
    const before = [await home(), await home("bn")];
    expect(before[0].blocks[0]).toMatchObject({ video: video.url, title: "The new collection" });
    expect(before[0].blocks[0].picture).toContain("Sarees-0");
    await publish((await owner.get(AUTOMATIC_HOME_PATH)).json().blocks);
    expect([await home(), await home("bn")]).toEqual(before);
  });
});

describe("the owner's blocks", () => {
  test("show in order, when they are due and not hidden", async () => {
    const { api, ids, home, publish } = await openShop();
    const at = api.clock.now + HOUR;
    await publish([
      { ...story("later"), startsAt: at },
      { ...story("hidden"), hidden: true },
      { ...newBlock("filler", "team", { part: "mf-points" }), hidden: true },
      story("always"),
      { ...story("until"), endsAt: at },
    ]);
    api.clock.now = at - 1;
    expect(await ids()).toEqual(["always", "until"]);
    api.clock.now = at;
    expect(await ids()).toEqual(["later", "always"]);
    expect((await home()).placed).toEqual(["mf-points"]);
  });

  test("give way to the automatic page when none has anything to show", async () => {
    const { ids, publish } = await openShop();
    await publish([newBlock("story", "unfinished"), newBlock("reviews", "none")]);
    expect(await ids()).toEqual(["hero", "promises"]);
  });

  test("vanish with their source, and with their sale", async () => {
    const { api, owner, ids, home, publish, stock } = await openShop();
    const frocks = await stock("Frocks", 3);
    const [startsAt, endsAt] = [api.clock.now + HOUR, api.clock.now + 2 * HOUR];
    const terms = { name: "Old stock", percent: 20, categoryIds: [], startsAt, endsAt };
    const sale = (
      await owner.post(`${ADMIN}/sales`, { ...terms, productIds: [frocks.ids[0]] })
    ).json();
    const row = (kind: "sale" | "category" | "section", id: number, name: string = kind) =>
      newBlock("products", name, { source: { kind, id }, count: 2 });
    await publish([
      story("story"),
      row("sale", sale.id),
      row("category", frocks.id),
      row("section", 1, "empty"),
      row("section", 999, "gone"),
      newBlock("categories", "tiles", { tiles: [{ categoryId: 999, picture: "" }] }),
    ]);
    expect(await ids()).toEqual(["story", "category"]);
    api.clock.now = startsAt;
    expect((await home()).blocks.slice(1)).toMatchObject([
      { title: "On sale", eyebrow: "20% off until 10 Mar 2026", productIds: [frocks.ids[0]] },
      { title: "Frocks", productIds: [frocks.ids[2], frocks.ids[1]] },
    ]);
    api.clock.now = endsAt;
    expect(await ids()).toEqual(["story", "category"]);
  });

  test("fail alone", async () => {
    const { api, ids, publish } = await openShop();
    await publish([newBlock("reviews", "reviews"), story("story")]);
    await api.db.schema.dropTable("reviews").execute();
    expect(await ids()).toEqual(["story"]);
    expect(api.logs.join()).toContain("A home block could not be read");
  });

  test("follow the promises, in the reader's language or else the other", async () => {
    const { owner, home, publish } = await openShop();
    const own = [{ title: words("", "হাতে বোনা"), text: words("In {dhakaDays} days") }];
    await publish([newBlock("promises", "promises", { own })], { title: words("Jamdani") });
    const promises = { dhakaDays: 2, outsideDays: 4, returnDays: 0, freeDeliveryFrom: 3000 };
    await owner.put(`${ADMIN}/promises`, promises);
    expect((await home()).blocks[0].promises).toMatchObject([
      { topic: "delivery", text: expect.stringContaining("within 2 days") },
      { topic: "freeDelivery", text: expect.stringContaining("3,000") },
      { topic: "cash" },
      { title: "হাতে বোনা", text: "In 2 days" },
    ]);
    const inBangla = await home("bn");
    expect([inBangla.title, inBangla.blocks[0].promises[3].text]).toEqual(["Jamdani", "In 2 days"]);
  });

  test("quote only shown reviews that have words and praise", async () => {
    const { api, staff, shirt, change, enter } = await openOrderDesk();
    const { home, publish } = await openShop(api);
    for (const [rating, text] of [
      [5, "Abuse"],
      [4, "Soft. ".repeat(60)],
      [2, "Thin"],
      [5, ""],
    ]) {
      const { id } = await change(await enter(), ...TO_DELIVERED);
      const { url } = (await staff.get(`${ADMIN}/orders/${id}/review-link`)).json();
      const path = `/api/v1/review-links/${url.split("/").pop()}/products/${shirt.id}`;
      await api.app.inject({ method: "PUT", url: path, payload: { rating, text, name: "Rumi" } });
    }
    await api.db
      .updateTable("reviews")
      .set({ hiddenBy: "staff" })
      .where("text", "=", "Abuse")
      .execute();
    await publish([newBlock("reviews", "reviews")]);
    expect((await home()).blocks[0].reviews).toMatchObject([
      { rating: 4, name: "Rumi", text: expect.stringMatching(/^(Soft\. ){39}Soft\.…$/) },
    ]);
  });

  test.each([
    ["a script for a link", [newBlock("hero", "a", { link: "javascript:alert(1)" })]],
    ["an end before its start", [{ ...story("a"), startsAt: 2e12, endsAt: 1.9e12 }]],
    ["one id twice", [story("a"), story("a")]],
    ["too many", Array.from({ length: 31 }, (_, index) => story(`a${index}`))],
  ])("are refused with %s", async (_, blocks) => {
    const { save } = await openShop();
    expect((await save(blocks)).statusCode).toBe(400);
  });
});

test("a row's products are asked for without their counts, so that an order retires no page", async () => {
  const api = await startApi();
  const { id } = await makeProduct(api);
  const reply = await api.app.inject(`/api/v1/products?id=${id}&stock=flag`);
  expect(reply.json()).toMatchObject([{ stockQuantity: 1 }]);
  expect(reply.headers["cache-tags"]).toBe("catalog availability");
});

test("a made-up title names a kind of goods once, however two imports spelt it", async () => {
  const { stock, home } = await openShop();
  await stock("T-Shirts", 3);
  await stock("T-shirt", 2);
  await stock("Frocks", 1);
  expect((await home()).title).toBe("T-Shirts and Frocks");
});
