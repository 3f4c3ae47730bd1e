import { expect, test } from "vitest";
import { importFile, shelves } from "../../../test/importing";
import { startApi } from "../../../test/start-api";

const FILE = String.raw`ID,Type,SKU,Name,Published,Description,In stock?,Stock,Sale price,Date sale price ends,Regular price,Categories,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 2 name,Attribute 2 value(s)
1,variable,TEE,Tee,1,Soft\nCotton,1,5,,,,"Women, Women > Tees\, Tops",,Color,"Red, Blue",Size,"M, S"
2,simple,,Cap,'-1,,0,,150,2020-01-01,200,Hats,,Color,Black,,
3,grouped,SET,Set,1,,1,,,,,,,,,,
4,variation,,Tee - Red,1,,1,parent,400,,500,,TEE,Color,Red,Size,
5,variation,TEE-B,"Tee - Blue, M",1,,1,9,,,550,,id:1,Size,M,Color,Blue
6,variation,,Scarf - Green,1,,1,,,,300,,SCARF,Color,Green,,`;

test("a WooCommerce file joins variations to their parents, and states each rule", async () => {
  const api = await startApi();
  const report = await importFile(api, FILE);

  expect(report).toMatchObject({ format: "woocommerce", products: 4, variants: 6 });
  expect(await shelves(api)).toMatchObject([
    {
      sku: "TEE",
      menu: "WOMEN",
      category: "Tees, Tops",
      description: "<p>Soft<br />Cotton</p>",
      variants: ["Red|S|400|2", "Red|M|400|3", "Blue|M|550|9"],
    },
    { status: "draft", variants: ["Black|One Size|200|0"] },
    { sku: "SET", status: "draft" },
    { sku: "SCARF", name: "Scarf", variants: ["Green|One Size|300|10"] },
  ]);
  const rules = ["sale's dates", "grouped", "means any", "divided", "parent is not in the file"];
  expect(rules.map(report.warned)).toEqual([[3], [4], [5], [5], [7]]);

  const before = await shelves(api);
  expect(await importFile(api, FILE, { defaultStock: 3 })).toMatchObject({ created: 0 });
  expect(await shelves(api)).toEqual(before);
});

test("a sale's dates are read as a spreadsheet rewrites them, or refused if they are unclear", async () => {
  const api = await startApi();
  const priceIfEnding = async (date: string) => {
    await importFile(api, FILE.replace("2020-01-01", `"${date}"`));
    return (await shelves(api))[1]!.colours[0]!.sizes[0]!.price / 100;
  };
  // Today is 10 March 2026.
  for (const past of ["25/02/2026", "2/25/2026 23:59", "01.02.2026", "9-Mar-26"]) {
    expect(await priceIfEnding(past), past).toBe(200);
  }
  for (const coming of ["2026-03-10", "2026/03/11 0:00:00", "04/05/2026", "March 10, 2026"]) {
    expect(await priceIfEnding(coming), coming).toBe(150);
  }
  for (const unclear of ["01/04/2026", "46100"]) {
    await expect(priceIfEnding(unclear)).rejects.toThrow(/^Row 3: the sale's date/);
  }
});

test("a yes or no keeps its option's name", async () => {
  const api = await startApi();
  await importFile(api, FILE.replaceAll("Size", "Logo").replace('"M, S"', '"Yes, No"'));
  const [tee] = await shelves(api);
  expect(tee!.colours[0]!.sizes).toMatchObject([{ name: "Logo: No" }, { name: "Logo: Yes" }]);
});
