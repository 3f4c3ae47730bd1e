import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { LIFETIMES } from "@poshak/api/upkeep/lifetimes";
import { tablesOf } from "@poshak/storage/schema";
import { expect, test } from "vitest";
import { migrations } from "./open-shop";

const manual = await readFile(join(import.meta.dirname, "../../../docs/lifetimes.md"), "utf8");

/** The tables that a section names in its first column, with something said beside them. */
function tablesUnder(heading: string): string[] {
  const section = manual.split("\n## ").find((text) => text.startsWith(heading)) ?? "";
  const cells = [...section.matchAll(/^\|([^|]+)\| *\w/gm)].map(([, first]) => first);
  return [...cells.join().matchAll(/`(\w+)`/g)].map(([, name]) => name);
}

test("docs/lifetimes.md gives every table a lifetime, or a reason to keep it", async () => {
  const stated = ["Rows that expire", "Rows that go with", "Rows that are kept"].flatMap(
    tablesUnder,
  );
  const tables = (await tablesOf(migrations)).map(({ name }) => name);
  expect(stated.sort()).toEqual([...tables, "migrations"].sort());
});

test("the tables that are said to expire are the ones that are pruned", () => {
  const pruned = LIFETIMES.map(({ table }) => table.replace(/[A-Z]/g, "_$&").toLowerCase());
  expect(tablesUnder("Rows that expire").sort()).toEqual(pruned.sort());
});
