import { productDraftSchema } from "@poshak/admin-contracts/product-draft";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { browse } from "../../test/browse";
import { editProduct, exported, importFile, sell, shelves } from "../../test/importing";
import { makeProduct, placeOrder } from "../../test/shopping";
import { startApi } from "../../test/start-api";
import { saveProducts } from "../catalog/products/save-product";
import { removeDemo } from "../demo/remove-demo";
import { seedDemo } from "../demo/seed-demo";

const FATUA = `Name,Colour,Size,Price,Stock,Category
Silk Fatua,Cream,M,1400,12,Fatua
Silk Fatua,Cream,L,1400,8,Fatua
Silk Fatua,Cream,XL,1400,4,Fatua`;

const withoutIds = (file: string) => file.replace(/,(x[\da-f]{16}|Export ID)(?=\r)/g, "");

async function exportedFatua() {
  const api = await startApi();
  await importFile(api, FATUA);
  const variants = async () => (await shelves(api)).flatMap((product) => product.variants);
  return { api, file: await exported(api), variants };
}

test("text that a spreadsheet would run or shorten is exported as text", async () => {
  const api = await startApi();
  const sizes = [{ name: "-2", sku: "01712345678", price: 12.5, stock: 1 }];
  await browse(api).save({ name: "=1+1", tag: "@SUM(A1)", colours: [{ name: "+Red", sizes }] });

  expect(parse(await exported(api), { bom: true, columns: true })).toMatchObject([
    {
      Name: "'=1+1",
      Tag: "'@SUM(A1)",
      Colour: "'+Red",
      Size: "'-2",
      "Size SKU": "'01712345678",
      Price: "12.5",
    },
  ]);
});

test("export then import changes nothing, whatever products are called", async () => {
  const api = await startApi();
  await seedDemo(api);
  const awkward = [
    "=A1",
    "'=A1",
    "'a",
    "007",
    "Total",
    "S, M",
    "3-Apr",
    "৪০",
    "শাড়ি",
    'a"b;c',
    "Ladies",
    "-",
    '="1"',
    "a  b",
  ];
  const word = fc.oneof(fc.constantFrom(...awkward), fc.string({ minLength: 1 }));
  const size = fc.record({
    name: word,
    sku: word,
    price: fc.nat(99999).map((n) => n / 100),
    stock: fc.nat(9),
  });
  const product = fc.record({
    name: word,
    nameBn: word,
    menu: word,
    category: word,
    tag: word,
    description: fc
      .array(fc.oneof(word, fc.constantFrom("\n", "<p>", "</li>")))
      .map((all) => all.join("")),
    status: fc.constantFrom("active", "draft", "archived"),
    measurements: fc.array(
      fc.record({ type: word, values: fc.constant([{ size: "M;", inches: 38.5 }]) }),
      { maxLength: 2 },
    ),
    colours: fc.array(fc.record({ name: word, sizes: fc.array(size, { maxLength: 3 }) }), {
      maxLength: 2,
    }),
  });
  const drafts = fc
    .sample(product, { seed: 5, numRuns: 300 })
    .flatMap((draft) => productDraftSchema.safeParse(draft).data ?? []);
  expect(drafts.length).toBeGreaterThan(60);
  await saveProducts(api, drafts, { reason: "adjustment" });
  const [before, file] = [await shelves(api), await exported(api)];

  expect(await importFile(api, file)).toMatchObject({ created: 0, updated: before.length });
  expect(await shelves(api)).toEqual(before);
  expect(await exported(api)).toBe(file);

  const later = { name: "Later", nameBn: "পরে", tag: "LATER", description: "<p>Later</p>" };
  await api.db
    .updateTable("products")
    .set({ ...later, status: "draft", sizeChart: null })
    .execute();
  await api.db
    .updateTable("sizes")
    .set({ price: 77_700, earlierPrice: 99_900, sku: "L-1" })
    .execute();
  await api.db.updateTable("sections").set({ name: "Later" }).where("id", "=", 1).execute();
  await api.db.deleteFrom("pictures").execute();
  expect((await importFile(api, file)).changes).toEqual([]);
});

test("an export fills another shop with the same catalogue", async () => {
  const [first, second] = [await startApi(), await startApi()];
  await seedDemo(first);
  const file = await exported(first);
  await importFile(second, file);
  expect(withoutIds(await exported(second))).toBe(withoutIds(file));
});

test("an export made before a sale does not bring the sold stock back", async () => {
  const api = await startApi();
  const shirt = await makeProduct(api, { stock: { M: 10, L: 20 } });
  const file = await exported(api);
  await placeOrder(api, [shirt.line("M", 3)]);

  const report = await importFile(api, file.replace("L,1200,20", "L,1200,25"));

  expect(await shirt.stock()).toEqual({ M: 7, L: 25 });
  expect(report.warned("moved since this export")).toEqual([2]);
});

test("of a stale export, only the edited cells win", async () => {
  const { api, file, variants } = await exportedFatua();
  await sell(api, 2);
  await editProduct(api, (form) => {
    Object.assign(form, { name: "Eid Fatua", status: "archived", category: "Offers" });
    const cream = Object.assign(form.colours[0]!, { name: "Ivory" });
    Object.assign(cream.sizes[0]!, { name: "Medium", price: 1550 });
    cream.sizes.pop();
  });

  const report = await importFile(api, file.replace(",L,1400", ",L,1490"));

  expect(report.changes).toMatchObject([
    { variant: "Ivory, L", field: "price", from: 1400, to: 1490, replacesEdit: false },
  ]);
  expect(await variants()).toEqual(["Ivory|Medium|1550|10", "Ivory|L|1490|8"]);
  expect(await shelves(api)).toMatchObject([
    { name: "Eid Fatua", status: "archived", category: "Offers" },
  ]);
  expect(report.kept).toContainEqual(expect.objectContaining({ field: "price", shop: 1550 }));
});

test("two people's exports keep each other's edits, and a clash is marked", async () => {
  const { api, file, variants } = await exportedFatua();
  const hers = file.replace("M,1400,12", "M,1500,20");
  const his = (await exported(api)).replace(",L,1400", ",L,1600");
  await importFile(api, hers);
  await sell(api, 3);
  expect((await importFile(api, his)).warned("export again")).toEqual([2]);
  await importFile(api, hers);
  expect(await variants()).toEqual(["Cream|M|1500|17", "Cream|L|1600|8", "Cream|XL|1400|4"]);

  const clashing = (await exported(api)).replace("XL,1400", "XL,1800");
  await importFile(api, his.replace("XL,1400", "XL,1700"));
  expect((await importFile(api, clashing)).changes).toMatchObject([
    { from: 1700, to: 1800, replacesEdit: true },
  ]);
});

test("an edit that was made and undone can be made again from a new export", async () => {
  const { api, variants } = await exportedFatua();
  for (const [from, to] of [
    [1400, 990],
    [990, 1400],
    [1400, 990],
  ]) {
    await importFile(api, (await exported(api)).replace(`M,${from}`, `M,${to}`));
    expect((await variants())[0]).toBe(`Cream|M|${to}|12`);
  }
});

test("copied rows make a new size or a new product", async () => {
  const { api, file, variants } = await exportedFatua();
  const row = file.split("\r\n")[3]!;
  const other = row.replace("Silk", "Cotton").replace((await shelves(api))[0]!.sku, "CF-1");
  await importFile(api, `${file}${row.replace("XL", "XXL")}\n${other}`);
  expect((await variants()).slice(3)).toEqual(["Cream|XXL|1400|4", "Cream|XL|1400|4"]);
});

test("a stale export does not bring the demo back", async () => {
  const api = await startApi();
  await seedDemo(api);
  const file = await exported(api);
  await removeDemo(api.db);
  const report = await importFile(api, file);
  expect(report).toMatchObject({ products: 0, created: 0 });
  expect(report.warned("removed this since the export")).toContain(2);
});

test("an export with no ID, or a forgotten one, says so and still brings no stock back", async () => {
  const { api, file, variants } = await exportedFatua();
  await sell(api, 2);
  api.clock.now += 367 * 24 * 60 * 60_000;
  await api.jobs.run("prune");
  for (const old of [file, withoutIds(file)]) {
    const report = await importFile(api, old.replace("M,1400", "M,1500"));
    expect(report.warned("missing or unknown")).toEqual([2]);
    expect((await variants())[0]).toBe("Cream|M|1500|10");
  }
});
