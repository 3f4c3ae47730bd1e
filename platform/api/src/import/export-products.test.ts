import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { productDraftSchema } from "poshak/shared/contracts/product-draft";
import { expect, test } from "vitest";
import { browse } from "../../test/browse";
import { exported, importFile, shelves } from "../../test/importing";
import { makeProduct, placeOrder } from "../../test/shopping";
import { startApi } from "../../test/start-api";
import { seedDemo } from "../demo/seed-demo";
import { saveProducts } from "../products/save-product";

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
});

test("an export fills another shop with the same catalogue", async () => {
  const [first, second] = [await startApi(), await startApi()];
  await seedDemo(first);
  const file = await exported(first);
  await importFile(second, file);
  expect(await exported(second)).toBe(file);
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
