import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { productDraftSchema } from "@poshak/admin-contracts/product-draft";
import { PHOTO_WIDTHS, PREVIEW_SIZE, photoAt, photoJpeg } from "poshak/shared/contracts/photos";
import { expect, test } from "vitest";
import { fetchPicture } from "../../test/photos";
import { startApi, type TestApi } from "../../test/start-api";
import { saveProduct } from "../catalog/products/save-product";
import { demoDrafts } from "./demo-drafts";
import { seedDemo } from "./seed-demo";

const list = async (api: TestApi, call: string): Promise<any[]> =>
  (await api.app.inject(`/api/Product/${call}`)).json();

test("a new shop is stocked for men and women, with every tag and a sold-out product", async () => {
  const api = await startApi();
  await seedDemo(api);

  const men = await list(api, "GetProductbyMenu?menu=MEN");
  const women = await list(api, "GetProductbyMenu?menu=WOMEN");
  expect([men.length, women.length]).toEqual([27, 10]);
  expect(men.map(({ tag }) => tag)).toEqual(expect.arrayContaining(["Hot Sale", "NEW", "10% OFF"]));
  expect(men.filter((item) => item.stockQuantity === 0)).toMatchObject([{ SKU_CODE: "SH-207" }]);

  expect(men.slice(0, 2)).toMatchObject([{ SKU_CODE: "PJ-102" }, { SKU_CODE: "SH-201" }]);
  expect((await api.app.inject("/api/v1/shop")).json().contacts.email).toBe("hello@poshak.example");

  const arrivals = await list(api, "GetSectionProducts?sectionId=1");
  expect(arrivals).toHaveLength(8);
  expect(arrivals[0].SKU_CODE).toBe("PJ-101");
  const menus = await api.db.selectFrom("menus").selectAll().orderBy("position").execute();
  expect(menus).toMatchObject([{ comingSoon: 0 }, { name: "WOMEN", comingSoon: 1 }]);
});

test("instances that start together fill the shop once", async () => {
  const api = await startApi();
  await Promise.all([seedDemo(api), seedDemo(api)]);
  const products = await api.db.selectFrom("products").select("isDemo").execute();
  expect(products).toEqual(Array(37).fill({ isDemo: 1 }));
});

test("a shop that has run empty, and so noted its routes, still gets the demo", async () => {
  const api = await startApi();
  api.releases.claims = async () => [{ part: "mf-content", path: "/help", redirects: false }];
  await api.jobs.run("note-routed-slugs");
  await seedDemo(api);
  expect(await api.db.selectFrom("products").select("id").execute()).toHaveLength(37);
});

test("a shop with a product of its own gets no demo data", async () => {
  const api = await startApi();
  const colours = [{ name: "Red", sizes: [{ name: "M", price: 500 }] }];
  const own = { name: "Fatua", menu: "MEN", category: "Fatua", colours };
  await saveProduct(api, own, { reason: "adjustment" });
  await seedDemo(api);
  expect(await api.db.selectFrom("products").select("name").execute()).toEqual([{ name: "Fatua" }]);
});

test("the product form would accept every demo product, and 10% OFF is a tenth off", () => {
  for (const draft of demoDrafts()) {
    const { price, earlierPrice } = productDraftSchema.parse(draft).colours[0]!.sizes[0]!;
    expect(earlierPrice ?? 0).toBeCloseTo(draft.tag === "10% OFF" ? price / 0.9 : 0);
  }
});

test("every demo picture is served from the package, with nothing copied or encoded", async () => {
  const api = await startApi();
  await seedDemo(api);
  const typeOf = async (url: string) => (await api.app.inject(url)).headers["content-type"];

  for (const { pictures } of demoDrafts().flatMap((draft) => draft.colours)) {
    expect(await typeOf(photoJpeg(pictures![0]!))).toBe("image/jpeg");
    expect(await fetchPicture(api, photoAt(pictures![0]!, 1200, "jpg"))).toMatchObject({
      format: "jpeg",
      ...PREVIEW_SIZE,
    });
    expect(await typeOf(photoAt(pictures![0]!, 750, "avif"))).toBe("image/avif");
    for (const url of pictures!) {
      const types = await Promise.all(PHOTO_WIDTHS.map((width) => typeOf(photoAt(url, width))));
      expect(types, url).toEqual(PHOTO_WIDTHS.map(() => "image/webp"));
    }
  }
  expect(await api.files.list("photos")).toEqual([]);
  expect(await api.db.selectFrom("photoQueue").selectAll().execute()).toEqual([]);
});

test("the demo's files stay under 15 MB, and its clip under 500 kB", async () => {
  const folder = join(import.meta.dirname, "../../demo");
  const names = await readdir(folder, { recursive: true });
  const entries = await Promise.all(names.map((name) => stat(join(folder, name))));
  const files = entries.filter((entry) => entry.isFile());
  expect(files.reduce((bytes, file) => bytes + file.size, 0)).toBeLessThan(15_000_000);
  expect((await stat(join(folder, "clip.mp4"))).size).toBeLessThan(500_000);
});
