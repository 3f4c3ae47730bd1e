import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const REMOTES = readdirSync(ROOT).filter((name) => name.startsWith("mf-"));
const FOLDERS = [...REMOTES, "shell", "shared"].map((part) => `${part}/src`);

const EXEMPT = [
  // Where the tokens and the fonts are declared.
  /^shared\/src\/styles\/tokens\.css$/,
  /^shell\/src\/look\//,
  // What is printed, which must be legible whatever the look.
  /\/papers\/print\.module\.css$/,
  // Other companies' marks.
  /\/card-logos\.tsx$/,
  // Developers' overlays, which must stand out from any look.
  /^shell\/src\/server\/(inspector|event-log)\.tsx$/,
  /\.test\.tsx?$/,
];

const sources = [...FOLDERS, "platform/api/src/outbox/render"]
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${file}`),
  )
  .filter((file) => /\.(css|tsx?|svg)$/.test(file) && !EXEMPT.some((rule) => rule.test(file)))
  .map((file) => ({ file, text: readFileSync(join(ROOT, file), "utf8") }));
const sheets = sources.filter(({ file }) => file.endsWith(".css"));

const found = (files: typeof sources, pattern: RegExp) =>
  files.flatMap(({ file, text }) => [...text.matchAll(pattern)].map(([hit]) => `${file}: ${hit}`));

/** The declarations of these properties that hold more than tokens and the allowed words. */
function ownValues(properties: string, allowed: RegExp) {
  return found(sheets, new RegExp(`(?<=\\s)(?:${properties}):[^;{]+;`, "g")).filter((hit) => {
    const value = hit.slice(hit.lastIndexOf(":") + 1).replace(/var\(--[\w-]+/g, "");
    return /\w/.test(value.replace(allowed, ""));
  });
}

test("no colour is written outside the tokens", () => {
  // Older browsers give a dialog's backdrop no tokens.
  const literal = /(?<![&\w])#[\da-f]{3,8}\b|(?<!backdrop, )\b(rgba?|hsla?|oklch)\(/gi;
  expect(found(sources, literal)).toEqual([]);
  expect(ownValues("color|fill|stroke", /currentcolor|inherit|none|transparent/gi)).toEqual([]);
  expect(found(sheets, /[\s(,](white|black|red|gr[ae]y|green|blue)[\s),;]/g)).toEqual([]);
});

test("corners come from the tokens, unless they are square or a circle", () => {
  expect(ownValues("border[a-z-]*-radius", /\b0\b|50%|inherit/g)).toEqual([]);
});

test("typefaces come from the tokens, but for code", () => {
  expect(ownValues("font-family", /inherit|(ui-)?monospace/g)).toEqual([]);
  expect(found(sheets, /\sfont:(?![^;]*(var\(--font-|inherit))[^;]+/g)).toEqual([]);
});

test("what a shop's remote draws has a fallback for each token that a released shell lacks", () => {
  const names = join(ROOT, "platform/compatibility/releases/420050b/names.json");
  const released = readFileSync(names, "utf8");
  const tokens = readFileSync(join(import.meta.dirname, "tokens.css"), "utf8");
  const added = tokens.match(/--[\w-]+(?=:)/g).filter((name) => !released.includes(`${name}"`));
  // The Look page's samples are given every token.
  const remotes = sheets.filter(({ file }) => !/^(shell|mf-admin\/src\/look)\//.test(file));
  expect(found(remotes, new RegExp(`var\\((${added.join("|")})\\)`, "g"))).toEqual([]);
});
