import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { slugOfRoute } from "poshak/shared/contracts/menu-address";
import { SPEC_MENUS } from "poshak/shared/contracts/spec-menus";
import { expect, test } from "vitest";
import { RESERVED_SLUGS } from "../catalog/groups/free-slug";

const ROOT = join(import.meta.dirname, "../../../..");
const API = "platform/api/src";
const PARTS = readdirSync(ROOT).filter((name) => /^(mf-|shell$)/.test(name));
const PLATFORM = ["api", "admin-contracts", "cli", "gateway", "remote-kit", "remote-kit/template"];
const NAMES = /\b(wo)?men(s|swear)?\b|পুরুষ|(?<![\p{L}\p{M}])নারী/iu;

const MAY_NAME_THEM = [
  // The spec's two addresses, and the two menus that every shop begins with.
  "shared/src/contracts/spec-menus.ts",
  `${API}/app/migrations/003-catalog.ts`,
  `${API}/demo/`,
  // The importer's guesses.
  `${API}/import/formats/words.ts`,
  `${API}/catalog/products/adults.ts`,
  // Dictionaries, which know the words and no menu.
  `${API}/catalog/search/built-in-synonyms.ts`,
  `${API}/catalog/search/lexicon/trade-terms.ts`,
  "shared/src/text/bangla-terms.ts",
];

const filesIn = (folders: string[], kind: RegExp) =>
  folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder, "src"), { recursive: true, encoding: "utf8" })
      .filter((file) => kind.test(file))
      .map((file) => `${folder}/src/${file}`),
  );
const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const codeOf = (path: string) => read(path).replace(/^\s*(\/?\*|\/\/).*/gm, "");
/** The demo's home page and About are among the messages of two parts. */
const withoutDemoText = (path: string) =>
  /^(shell|mf-content)\/src\/messages\//.test(path)
    ? codeOf(path).replace(/clothing for men and women|নারী ও পুরুষের/gi, "")
    : codeOf(path);

test("only the demo, the importer's guesses and the spec's addresses name men or women", () => {
  const folders = [...PARTS, "shared", "e2e", ...PLATFORM.map((name) => `platform/${name}`)];
  const naming = filesIn(folders, /(?<!\.test)\.tsx?$/).filter((path) =>
    NAMES.test(withoutDemoText(path)),
  );
  expect(naming).toContain(MAY_NAME_THEM[0]);
  expect(naming.filter((path) => !MAY_NAME_THEM.some((one) => path.startsWith(one)))).toEqual([]);
});

test("no menu can take a bundled page's address, even before the shop has first run", () => {
  const free = filesIn(PARTS, /route\.json$/)
    .flatMap((file) => JSON.parse(read(file)).paths)
    .filter((path) => !RESERVED_SLUGS.has(slugOfRoute(path) ?? "admin"));
  expect(free).toEqual(SPEC_MENUS.map(({ path }) => path));
});
