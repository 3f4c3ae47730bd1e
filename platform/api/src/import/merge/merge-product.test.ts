import { expect, test } from "vitest";
import { browse, colour } from "../../../test/browse";
import { editProduct, exported, importFile, sell, shelves } from "../../../test/importing";
import { expectLedgerToEqualStock } from "../../../test/shopping";
import { startApi } from "../../../test/start-api";
import { planImport } from "../plan-import";
import { runImport } from "../run-import";

const FILE = `Name,Colour,Size,Price,Stock,Category,Status
Silk Fatua,Cream,M,1400,12,Fatua,active
Silk Fatua,Cream,L,1400,8,Fatua,active`;
const PRICES = "Name,Price\nSilk Fatua,1600";

async function imported(file = FILE) {
  const api = await startApi();
  await importFile(api, file);
  const variants = async () => (await shelves(api)).flatMap((product) => product.variants);
  return { api, variants };
}

test("edits outlive an unchanged file and are listed, until the file may overwrite them", async () => {
  const { api, variants } = await imported();
  await editProduct(api, (form) => {
    Object.assign(form, { name: "Eid Fatua", status: "archived", category: "Offers" });
    form.colours[0]!.sizes[0]!.price = 1550;
  });
  const edited = await shelves(api);

  const report = await importFile(api, FILE);
  expect(await shelves(api)).toEqual(edited);
  expect(report.changes).toEqual([]);
  expect(report.kept).toMatchObject([
    { row: 2, variant: "Cream, M", field: "price", shop: 1550, file: 1400 },
    { field: "name", shop: "Eid Fatua" },
    { field: "category", shop: "Offers" },
    { field: "status", shop: "archived", file: "active" },
  ]);

  const forced = await importFile(api, FILE, { overwrite: true });
  expect(forced.changes).toHaveLength(4);
  expect(forced.warned("goes on sale")).toEqual([2]);
  expect(await variants()).toEqual(["Cream|M|1400|12", "Cream|L|1400|8"]);
});

test("renames and sales make no second colour, and the file's own changes still arrive", async () => {
  const { api, variants } = await imported();
  await editProduct(api, ({ colours: [cream] }) => {
    cream!.name = "Ivory";
    [cream!.sizes[0]!.name, cream!.sizes[1]!.name] = ["L", "XL"];
  });
  await sell(api, 2);

  await importFile(api, FILE.replace("L,1400", "L,1450"));
  expect(await variants()).toEqual(["Ivory|L|1400|10", "Ivory|XL|1450|8"]);

  const caughtUp = FILE.replaceAll("Cream", "Ivory")
    .replace("L,1400", "XL,1450")
    .replace(",M,", ",L,");
  expect((await importFile(api, caughtUp)).changes).toEqual([]);
});

test("where both have changed a value, the file wins and the report says so", async () => {
  const { api } = await imported();
  await editProduct(api, (form) => Object.assign(form.colours[0]!.sizes[0]!, { price: 1550 }));
  const report = await importFile(api, FILE.replace("M,1400", "M,1500"));
  expect(report.changes).toMatchObject([
    { field: "price", from: 1550, to: 1500, replacesEdit: true },
  ]);
  expect(report.warned("replaces a change of price")).toEqual([2]);
});

test("a list of names and prices changes only prices, and the older sheet does not undo it", async () => {
  const { api, variants } = await imported();
  const report = await importFile(api, PRICES);
  expect(report.changes.map(({ field }) => field)).toEqual(["price", "price"]);
  await importFile(api, FILE);
  expect(await variants()).toEqual(["Cream|M|1600|12", "Cream|L|1600|8"]);

  await editProduct(api, (form) => form.colours[0]!.sizes.push({ name: "XL", price: 1700 } as any));
  expect((await importFile(api, PRICES)).changes).toEqual([]);
});

test("a misspelt name in a list of prices is named, and does not go on sale", async () => {
  const { api } = await imported();
  const list = `${PRICES}\nSlik Fotua,1700`;
  const statuses = () => api.db.selectFrom("products").select("status").orderBy("id").execute();

  const report = await importFile(api, list);
  expect(report.warned('no product named "Slik Fotua"')).toEqual([3]);
  expect((await importFile(api, list)).changes).toEqual([]);
  expect(await statuses()).toEqual([{ status: "active" }, { status: "draft" }]);

  await importFile(api, "Name,Price\nGamcha,150");
  expect((await statuses())[2], "a list of new products only").toEqual({ status: "active" });
});

test("a shop's export without its option columns removes no size", async () => {
  const rows = "\nfatua,Fatua,Size,M,F-M,900,3\nfatua,,,L,F-L,900,4";
  const { api, variants } = await imported(
    `Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Inventory Qty${rows}`,
  );
  await importFile(
    api,
    "Handle,Title,Variant SKU,Variant Price\nfatua,Fatua,F-L,990\nfatua,,F-M,950",
  );
  expect(await variants()).toEqual(["Standard|M|950|3", "Standard|L|990|4"]);
});

test("a sheet that gains a column brings no sold stock back", async () => {
  const { api, variants } = await imported();
  await sell(api, 2);
  await importFile(api, FILE.replace("Status", "Status,Tag").replaceAll("active", "active,EID"));
  expect(await variants()).toEqual(["Cream|M|1400|10", "Cream|L|1400|8"]);
});

test("a product with no memory takes the file's values, which a dry run lists", async () => {
  const api = await startApi();
  await browse(api).save({
    name: "Silk Fatua",
    category: "Fatua",
    status: "draft",
    colours: [colour("Cream", { M: 5, L: 8 })],
  });
  const { preview } = await planImport(api, Buffer.from(FILE), { defaultStock: 0 });
  expect(preview.changes.map(({ field, from, to }) => [field, from, to])).toEqual([
    ["price", 1000, 1400],
    ["stock", 5, 12],
    ["status", "draft", "active"],
    ["price", 1000, 1400],
  ]);
  expect((await importFile(api, FILE)).changes).toEqual(preview.changes);

  await editProduct(api, (form) => Object.assign(form, { name: "Eid Fatua" }));
  expect(await importFile(api, FILE)).toMatchObject({ created: 0, changes: [] });
});

test("what sells between the check and the save stays sold", async () => {
  const { api, variants } = await imported();
  const plan = await planImport(api, Buffer.from(FILE.replace(",12,", ",20,")), {
    defaultStock: 0,
  });
  await sell(api, 3);
  expect((await runImport(api, plan)).changes).toMatchObject([{ field: "stock", from: 9, to: 17 }]);
  expect(await variants()).toEqual(["Cream|M|1400|17", "Cream|L|1400|8"]);
  await expectLedgerToEqualStock(api);
});

test("an edited export applies once, and does not bring back what sold after it", async () => {
  const { api, variants } = await imported();
  const file = (await exported(api)).replace("M,1400,12", "M,1400,25");
  await importFile(api, file);
  await sell(api, 2);
  await importFile(api, file);
  expect(await variants()).toEqual(["Cream|M|1400|23", "Cream|L|1400|8"]);
});

test("pictures that staff changed stay until the file names others", async () => {
  const file = 'Name,Price,Pictures\nCap,300,"https://p.example/a.jpg, https://p.example/b.jpg"';
  const { api } = await imported(file);
  const pictures = async () => (await shelves(api))[0]!.colours[0]!.pictures;
  await editProduct(api, (form) => form.colours[0]!.pictures.pop());
  await importFile(api, file);
  expect(await pictures()).toEqual(["https://p.example/a.jpg"]);
  await importFile(api, file.replace("b.jpg", "c.jpg"));
  expect(await pictures()).toHaveLength(2);
});

test("sizes stand from small to large, and a new one takes its place", async () => {
  const { api, variants } = await imported("Name,Size,Price,Stock\nTee,L,5,1\nTee,S,5,1");
  await importFile(api, "Name,Size,Price,Stock\nTee,M,5,1");
  expect((await variants()).map((variant) => variant.split("|")[1])).toEqual(["S", "M", "L"]);
});

test("new products join New Arrival, or the report says that they do not", async () => {
  const { api } = await imported();
  const rows = Array.from({ length: 13 }, (_, number) => `\nCap ${number},300,1`);
  const report = await importFile(api, `Name,Price,Stock${rows.join("")}`);
  const joined = (await shelves(api)).map((product) => product.sectionIds.length);
  expect(joined).toEqual([...Array(13).fill(1), 0]);
  expect(report.warned("New Arrival")).toEqual([14]);
});

test("a product that lacked a price goes on sale when the file gives one, and not before", async () => {
  const file = "Name,Price,Stock,Status\nCap,,1,active";
  const { api } = await imported(file);
  await editProduct(api, (form) => Object.assign(form.colours[0]!.sizes[0]!, { price: 250 }));
  expect((await importFile(api, file)).changes).toEqual([]);
  expect((await importFile(api, file.replace(",,", ",300,"))).warned("goes on sale")).toEqual([2]);
});
