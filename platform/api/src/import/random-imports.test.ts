import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editProduct, exported, importFile, sell, shelves } from "../../test/importing";
import { expectLedgerToEqualStock } from "../../test/shopping";
import { startApi } from "../../test/start-api";

const [LIVES, STEPS] = process.env.LONG ? [40, 100] : [4, 40];
const SHOP_ACTS = [
  "price",
  "status",
  "rename",
  "renameColour",
  "renameSize",
  "add",
  "remove",
  "sell",
] as const;
const FILE_ACTS = ["filePrice", "fileStock", "fileStatus", "fileAdd", "fileDrop"] as const;
const EXPORT_ACTS = ["export", "editExport", "editExport", "importExport", "importExport"] as const;
const step = fc.record({
  act: fc.constantFrom(
    ...SHOP_ACTS,
    ...FILE_ACTS,
    ...EXPORT_ACTS,
    "sell",
    "import",
    "import",
    "import",
    "overwrite",
  ),
  pick: fc.nat(99),
  figure: fc.integer({ min: 1, max: 30 }),
});
const lives = fc.sample(fc.array(step, { minLength: STEPS, maxLength: STEPS }), {
  seed: 15,
  numRuns: LIVES,
});

interface Line {
  colour: string;
  size: string;
  price: number;
  stock: number;
}

/** An export that somebody holds. `sizes` is the shop as it was then, row for row. */
interface Export {
  rows: Record<string, string>[];
  sizes: (Line & { id: number })[];
}

/** Shopify's file lists the whole product. A sheet may list a part of it. */
function write(lines: Line[], status: string, isShopify: boolean) {
  const header = isShopify
    ? "Title,Status,Option1 Value,Option2 Value,Price,Inventory quantity,Handle,Option1 Name,Option2 Name"
    : "Name,Status,Colour,Size,Price,Stock";
  const end = isShopify ? ",kurta,Colour,Size" : "";
  const rows = lines.map((line) => ["Kurta", status, ...Object.values(line)].join() + end);
  return [header, ...rows].join("\n");
}

test.each(lives.map((steps, number) => ({ steps, number })))(
  "random edits, sales, exports and imports keep the books true, life %$",
  async ({ steps, number }) => {
    const api = await startApi();
    const isShopify = number % 2 === 1;
    const lines: Line[] = ["Red", "Blue"].flatMap((colour) =>
      ["M", "L"].map((size) => ({ colour, size, price: 900, stock: 9 })),
    );
    let status = "active";
    /** The model: the file at its last import, and the size that each line became. */
    let last = { lines: new Map<Line, Line>(), status: "" };
    const ids = new Map<Line, number>();

    const exports: Export[] = [];
    /** The edit that was last imported for each cell. Exports of an unchanged shop count as one. */
    const applied = new Map<string, number>();

    const read = async () => {
      const [product, ...others] = await shelves(api);
      expect(others).toEqual([]);
      const sizes = (product?.colours ?? []).flatMap((colour) =>
        colour.sizes
          .filter((size) => !size.archived)
          .map(({ id, name, price, stock }) => ({
            id,
            colour: colour.name,
            size: name,
            price: price / 100,
            stock,
          })),
      );
      return { name: product?.name, status: product?.status, sizes };
    };

    async function importAndCheck(overwrite: boolean) {
      const before = await read();
      const file = write(lines, status, isShopify);
      const { changes, kept } = await importFile(api, file, { overwrite });
      const after = await read();
      expect(after.status).toBe(overwrite || status !== last.status ? status : before.status);
      expect(after.name).toBe(overwrite ? "Kurta" : (before.name ?? "Kurta"));

      for (const [index, line] of lines.entries()) {
        const said = last.lines.get(line);
        if (!said)
          ids.set(
            line,
            after.sizes.find(
              ({ size, colour }) => size === line.size && (before.name || colour === line.colour),
            )!.id,
          );
        const [was, now] = [before, after].map(({ sizes }) =>
          sizes.find(({ id }) => id === ids.get(line)),
        );
        if (overwrite) expect(now).toMatchObject(line);
        if (!was || !now) continue;
        for (const field of ["price", "stock"] as const) {
          expect(now[field]).toBe(
            overwrite || line[field] !== said?.[field] ? line[field] : was[field],
          );
          const listed = { row: index + 2, field, shop: now[field], file: line[field] };
          if (now[field] !== line[field])
            expect(kept).toContainEqual(expect.objectContaining(listed));
        }
      }

      const expectListed = (field: string, from: unknown, to: unknown) => {
        if (from !== to)
          expect(changes).toContainEqual(expect.objectContaining({ field, from, to }));
      };
      if (before.name) {
        expectListed("name", before.name, after.name);
        expectListed("status", before.status, after.status);
        for (const was of before.sizes) {
          const now = after.sizes.find(({ id }) => id === was.id);
          if (!now) expectListed("size", was.size, null);
          else
            for (const field of ["colour", "size", "price", "stock"] as const)
              expectListed(field, was[field], now[field]);
        }
        for (const now of after.sizes.filter(
          ({ id }) => !before.sizes.some((was) => was.id === id),
        )) {
          expectListed("size", null, now.size);
        }
      }
      last = { lines: new Map(lines.map((line) => [line, { ...line }])), status };
    }

    async function takeExport() {
      const rows = parse<Record<string, string>>(await exported(api), { bom: true, columns: true });
      exports.push({ rows, sizes: (await read()).sizes });
    }

    /** Nothing may change but the edited cells, each of them once. */
    async function importExportAndCheck({ rows, sizes }: Export) {
      const expected = await read();
      const edits: object[] = [];
      for (const [index, row] of rows.entries()) {
        const then = sizes[index]!;
        const now = expected.sizes.find(({ id }) => id === then.id);
        for (const [field, header] of [
          ["price", "Price"],
          ["stock", "Stock"],
        ] as const) {
          const [cell, to] = [`${row["Export ID"]} ${then.id} ${field}`, Number(row[header])];
          if (!now || to === then[field] || to === applied.get(cell)) continue;
          if (to !== now[field]) edits.push({ row: index + 2, field, from: now[field], to });
          applied.set(cell, to);
          now[field] = to;
        }
      }
      const { changes } = await importFile(api, stringify(rows, { header: true }));
      expect(await read()).toEqual(expected);
      expect(changes).toMatchObject(edits);
    }

    await importAndCheck(false);
    await takeExport();
    for (const [turn, { act, pick, figure }] of steps.entries()) {
      const line = lines[pick % lines.length]!;
      const held = exports.at(-1 - (pick % Math.min(exports.length, 3)))!;
      if (act === "import" || act === "overwrite") {
        await importAndCheck(act === "overwrite");
        const settled = await read();
        expect((await importFile(api, write(lines, status, isShopify))).changes).toEqual([]);
        expect(await read()).toEqual(settled);
      } else if (act === "export") await takeExport();
      else if (act === "importExport") await importExportAndCheck(held);
      else if (act === "editExport") {
        const edit = figure % 2 ? { Price: `${figure * 120}` } : { Stock: `${figure}` };
        Object.assign(held.rows[(pick + turn) % held.rows.length]!, edit);
      } else if (act === "sell") await sell(api, 1, pick);
      else if (act === "filePrice") line.price = figure * 100;
      else if (act === "fileStock") line.stock = figure;
      else if (act === "fileStatus") status = pick % 3 ? "active" : "draft";
      else if (act === "fileAdd") lines.push({ ...line, size: `File ${turn}`, stock: figure });
      else if (act === "fileDrop") lines.splice(lines.indexOf(line), lines.length > 1 ? 1 : 0);
      else {
        await editProduct(api, (form) => {
          const colour = form.colours[pick % form.colours.length]!;
          const size = colour.sizes[figure % colour.sizes.length]!;
          if (act === "price") size.price = figure * 110;
          if (act === "status") form.status = pick % 3 ? "active" : "archived";
          if (act === "rename") form.name = `Kurta ${turn}`;
          if (act === "renameColour") colour.name = `Shade ${turn}`;
          if (act === "renameSize") size.name = `Size ${turn}`;
          if (act === "add")
            colour.sizes.push({ name: `Shop ${turn}`, price: 700, stock: figure } as any);
          if (act !== "remove") return;
          if (colour.sizes.length > 1) colour.sizes.splice(colour.sizes.indexOf(size), 1);
          else if (form.colours.length > 1) form.colours.splice(form.colours.indexOf(colour), 1);
        });
      }
      await expectLedgerToEqualStock(api);
    }
  },
);
