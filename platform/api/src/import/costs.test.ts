import { expect, test } from "vitest";
import { saveCosts, storedCosts } from "../../test/costs";
import { editProduct, exported, importFile, shelves } from "../../test/importing";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";

const OWNER = { withCosts: true };
const sheet = (m: unknown, l: unknown) =>
  `Name,Size,Price,Stock,Cost (Tk)\nPolo,M,900,5,${m}\nPolo,L,900,5,${l}`;

const FILES = {
  "Cost per item":
    "Handle,Title,Option1 Name,Option1 Value,Variant Price,Cost per item\n" +
    "polo,Polo,Size,M,900,450.50\npolo,,,L,900,0.00\npolo,,,XL,900,",
  "Cost of goods":
    "ID,Type,Name,Regular price,Parent,Attribute 1 name,Attribute 1 value(s),Cost of goods\n" +
    '1,variable,Polo,,,Size,"M, L",450.5\n2,variation,Polo,900,id:1,Size,M,\n' +
    "3,variation,Polo,900,id:1,Size,L,0\n4,simple,Cap,300,,Size,XL,",
  "কেনা দাম": "নাম,সাইজ,দাম,কেনা দাম\nPolo,M,900,৳৪৫০.৫০\nPolo,L,900,0\nPolo,XL,900,",
};

test.each(Object.entries(FILES))("%s is read for an owner only", async (header, file) => {
  const api = await startApi();
  expect((await importFile(api, file)).warned(`"${header}" is not used`)).toEqual([1]);
  expect(await storedCosts(api)).toEqual(["M null", "L null", "XL null"]);

  const report = await importFile(api, file, OWNER);
  expect(report.warned("not used")).toEqual([]);
  expect(report.changes.map(({ field, to }) => [field, to])).toEqual([
    ["cost", 450.5],
    ["cost", 0],
  ]);
  expect(await storedCosts(api)).toEqual(["M 450.5", "L 0", "XL null"]);
});

test("a cost changes only where the file has, and a blank or staff's file changes none", async () => {
  const api = await startApi();
  await importFile(api, sheet(400, 400), OWNER);
  await saveCosts(await signIn(api), (await shelves(api))[0]!.id, { M: 420 });
  await importFile(api, sheet("ask", 1).replaceAll("900", "950"), { overwrite: true });

  const { kept } = await importFile(api, sheet(400, 410), OWNER);
  expect(kept).toMatchObject([{ field: "cost", shop: 420, file: 400 }]);
  await importFile(api, sheet("", ""), OWNER);
  expect(await storedCosts(api)).toEqual(["M 420", "L 410"]);

  expect((await importFile(api, sheet(430, ""), OWNER)).changes).toMatchObject([
    { from: 420, to: 430, replacesEdit: true },
  ]);
  await expect(importFile(api, sheet("ask", 1), OWNER)).rejects.toThrow('"ask" under "Cost (Tk)"');
});

test("a list of costs covers every size, but not one that has since got its own", async () => {
  const api = await startApi();
  await importFile(api, "Name,Size,Price\nPolo,M,900\n,L,");
  const list = "Product,Buying price\nPolo,400";
  await expect(importFile(api, list)).rejects.toThrow("no Price column");
  await importFile(api, list, OWNER);
  await editProduct(api, ({ colours }) => {
    colours[0]!.sizes.push({ name: "XXL", price: 1000, cost: 480 } as never);
  });
  await importFile(api, list, OWNER);
  expect(await storedCosts(api)).toEqual(["M 400", "L 400", "XXL 480"]);
  expect((await shelves(api))[0]).toMatchObject({ status: "active" });
  expect((await shelves(api))[0]!.variants[0]).toBe("Standard|M|900|10");
});

test("a cost's decimal comma settles what the file's dots mean", async () => {
  const api = await startApi();
  await importFile(api, "Name;Size;Price;Cost\nPolo;M;1.280;1.050,50\nPolo;L;1.280;1.100", OWNER);
  expect(await storedCosts(api)).toEqual(["M 1050.5", "L 1100"]);
});

test("merged cells repeat a cost", async () => {
  const api = await startApi();
  await importFile(api, "Name,Size,Price,Cost\nPolo,M,900,400\n,L,,\n,XL,950,", OWNER);
  expect(await storedCosts(api)).toEqual(["M 400", "L 400", "XL null"]);
});

test("an owner's export carries costs to another shop, and back changes only what was edited", async () => {
  const [api, other] = await Promise.all([startApi(), startApi()]);
  await importFile(api, `${sheet(400, 0)}\nPolo,XL,900,5,`, OWNER);
  const file = await exported(api, OWNER);
  await importFile(other, file, OWNER);
  expect(await storedCosts(other)).toEqual(["M 400", "L 0", "XL null"]);

  await saveCosts(await signIn(api), (await shelves(api))[0]!.id, { M: 420 });
  await importFile(api, file.replace(/,0(\r?\n)/, ",390$1"), OWNER);
  expect(await storedCosts(api)).toEqual(["M 420", "L 390", "XL null"]);
});

test("staff's export is the same whatever the costs are, down to its Export ID", async () => {
  const exports = [400, 500].map(async (cost) => {
    const api = await startApi();
    await importFile(api, sheet(cost, cost), OWNER);
    return exported(api);
  });
  expect(new Set(await Promise.all(exports)).size).toBe(1);
});
