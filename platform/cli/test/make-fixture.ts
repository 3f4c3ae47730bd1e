// Writes the fixture of the current schema version. Run it after adding a migration.
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { migrations } from "../src/open-shop";
import { readSettings } from "../src/settings";
import { fillShop } from "./fill-shop";
import { withApi } from "./shop-api";

const DATA_DIR = await mkdtemp(join(tmpdir(), "poshak-fixture-"));
await withApi(readSettings({ DATA_DIR }), fillShop);
const fixture = join(import.meta.dirname, `fixtures/schema-${migrations.length}.sqlite.gz`);
await writeFile(fixture, gzipSync(await readFile(join(DATA_DIR, "poshak.sqlite"))));
await rm(DATA_DIR, { recursive: true });
console.log(`Wrote ${fixture}`);
