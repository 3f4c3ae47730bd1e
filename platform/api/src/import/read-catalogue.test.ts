import { describe, expect, test } from "vitest";
import { workbook } from "../../test/importing";
import { MAX_FILE_BYTES } from "./file/grid";
import { Findings } from "./findings";
import { readCatalogue } from "./read-catalogue";

const cells = [
  ["Name", "Colour", "Size", "Price", "Stock"],
  ["Men’s Café Shirt", "Navy", "M", 1280, 5],
  ["Men’s Café Shirt", "Navy", "40", 1350.5, 1200],
  ["Polo", "Red", "S", 790, 0],
];
const joined = (delimiter = ",", end = "\n") => cells.map((row) => row.join(delimiter)).join(end);
const clean = joined();

async function read(file: string | Buffer) {
  const { products } = await readCatalogue(Buffer.from(file), 0, new Findings());
  return products.flatMap(({ name, menu, variants }) =>
    variants.map(({ colour, size, price, stock }) => [name, colour, size, price, stock, menu]),
  );
}

describe("a file gives the clean file's products when it has", () => {
  test.each<[string, string | Buffer]>([
    ["nothing odd", clean],
    ["a byte-order mark and CRLF", `\uFEFF${joined(",", "\r\n")}\r\n`],
    ["old Mac line ends", joined(",", "\r")],
    [
      "semicolons and decimal commas",
      joined(";").replace("1350.5", "1.350,50").replace("1280", "1.280"),
    ],
    ["a sep= line", `sep=;\n${joined(";")}`],
    ["tabs in UTF-16", Buffer.from(`\uFEFF${joined("\t", "\r\n")}`, "utf16le")],
    ["big-endian UTF-16 with no mark", Buffer.from(clean, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(clean.replaceAll("’", "\x92"), "latin1")],
    [
      "title, empty and total rows",
      `"Stock, Eid",,\n\n${joined(",", "\n,,,,\n")}\nTotal,,,3420,1205`,
    ],
    [
      "other words and case in its header",
      clean.replace(/.*/, " PRODUCT NAME ,color,SIZE,Price (Tk),qty"),
    ],
    ["a Bangla header", clean.replace(/.*/, "নাম,রং,সাইজ,দাম,স্টক")],
    [
      "written prices",
      clean.replace("1280", '"Tk 1,280"').replace("790", "৳790/-").replace("1200", '"1,200 pcs"'),
    ],
    ["Bengali digits", clean.replace(/\d/g, (digit) => "০১২৩৪৫৬৭৮৯"[Number(digit)]!)],
    ["spaces before quoted cells", cells.map((row) => `"${row.join('", "')}"`).join("\n")],
    ["merged cells", clean.replace("Men’s Café Shirt,Navy,40", ",,40")],
    ["a name above its rows", clean.replace("Polo,", "Polo\n,")],
    ["been saved as .xlsx", workbook([["Eid stock"], ...cells], 3)],
  ])("%s", async (_, file) => {
    expect(await read(file)).toEqual(cells.slice(1).map((row) => [...row, undefined]));
  });
});

describe("a file is refused with its row and cause for", () => {
  test.each<[string, string | Buffer, RegExp]>([
    [
      "an ambiguous dot",
      clean.replace("1280", "1.280"),
      /^Row 2: "1.280" under "Price" is ambiguous/,
    ],
    [
      "a word as a price",
      `Title\n\n${clean.replace("790", "ask")}`,
      /^Row 6: "ask" .* not a price/,
    ],
    [
      "a word as a price in .xlsx",
      workbook([cells[0]!, ["A", "B", "C", "ask", 1]], 4),
      /^Row 5: "ask"/,
    ],
    ["a failed formula", workbook([cells[0]!, ["A", "B", "C", "#REF!", 1]]), /^Row 2: "#REF!"/],
    ["another currency", clean.replace("790", "$8"), /^Row 4: .* not a price in taka/],
    ["a negative price", clean.replace("790", "-790"), /^Row 4: .* below zero/],
    ["half a piece", clean.replace("1200", "2.5"), /^Row 3: .* not a whole number/],
    ["an unquoted comma", clean.replace("1280", "1,280"), /^Row 2: it has 6 cells/],
    [
      "an unquoted comma before a blank",
      clean.replace("1280,5", "1,280,"),
      /^Row 2: it has 6 cells/,
    ],
    ["an unclosed quote", clean.replace("Polo", '"Polo'), /^Row 4: a quotation mark/],
    ["a size that became a date", clean.replace(",S,", ",3-Apr,"), /^Row 4: .* looks like a date/],
    ["two price columns", "Name,Price,price\nPolo,1,2", /^Row 1: two columns are named/],
    ["no price column", "Name,Size\nPolo,M", /^Row 1: the header has no Price/],
    ["translated headers", "ID,Typ,Name,Regulärer Preis\n7,simple,Hemd,20", /not the English ones/],
    [
      "Bangla beside a Windows-1252 letter",
      Buffer.concat([Buffer.from("Name,Price\nশাড়ি,9\n"), Buffer.from("Café,5", "latin1")]),
      /^Row 2: its Bangla letters are garbled/,
    ],
    [
      "Bangla that was garbled before it was saved",
      workbook([cells[0]!, [Buffer.from("কলম").toString("latin1"), "B", "C", 1, 1]]),
      /^Row 2: its Bangla letters are garbled/,
    ],
    ["nothing in it", "\n\n", /empty/],
    ["only a header", "Name,Price\n", /no products/],
    ["not being a table", Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 1, 2, 3, 4, 5, 6]), /neither CSV/],
    ["a damaged workbook", workbook(cells).subarray(0, 300), /damaged/],
    ["a workbook with a far cell", workbook(cells, 900_000), /at most 200,000 rows/],
    ["too many bytes", Buffer.alloc(MAX_FILE_BYTES + 1), /at most 50 MB/],
    ["too many rows", `Name,Price\n${"a,1\n".repeat(200_000)}`, /at most 200,000 rows/],
  ])("%s", async (_, file, cause) => {
    await expect(read(file)).rejects.toThrow(cause);
  });
});

test("a Windows-1252 letter far down a long file is read, and a garbled one is named", async () => {
  const rows = `Name,Price\n${`${"Polo ".repeat(50)},1\n`.repeat(1000)}Größe,2`;
  expect((await read(Buffer.from(rows, "latin1"))).at(-1)![0]).toBe("Größe");

  const findings = new Findings();
  await readCatalogue(Buffer.from("Name,Price\nCafé,1\nCafÃ©,1"), 0, findings);
  const garbled = findings.warnings.filter(({ message }) => message.includes("garbled"));
  expect(garbled).toMatchObject([{ row: 3 }]);
});

test("sizes may be columns, or several to a cell", async () => {
  const expected = [
    ["Polo", "", "M", 790, 3, undefined],
    ["Polo", "", "XL", 790, 2, undefined],
  ];
  expect(await read("Name,Price,M,L,XL\nPolo,790,3,,2")).toEqual(expected);
  expect(await read('Name,Size,Price,Stock\nPolo,"M, XL",790,5')).toEqual(expected);
});

test("a typed sheet keeps its sizes and a third option under a shop's headers", async () => {
  const rows = "\nPolo,M,Slim,790,1,Tops\nPolo,M,Loose,790,2,Tops";
  for (const header of [
    "Name,Size,Fit,Regular price,Stock,Categories",
    "Title,Size,Fit,Price,Stock,Handle",
  ]) {
    expect((await read(header + rows)).map((variant) => variant[2])).toEqual([
      "M / Slim",
      "M / Loose",
    ]);
  }
});
