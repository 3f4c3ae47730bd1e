import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { DEFAULT_LOOK, PRESET_IDS } from "@poshak/admin-contracts/look";
import { oklch, wcagContrast } from "culori";
import fc from "fast-check";
import { expect, test } from "vitest";
import { paletteOf } from "./palette";
import { banglaTokensOf, lookCss, tokensOf } from "./tokens";

const sheet = readFileSync(
  createRequire(import.meta.url).resolve("poshak/shared/styles/tokens.css"),
  "utf8",
);
const [STANDARD, BANGLA] = sheet.split(":root:lang(bn)").map((rules) => {
  const found = [...rules.replace(/\s+/g, " ").matchAll(/(--[\w-]+): ([^;]+);/g)];
  return Object.fromEntries(found.map(([, name, value]) => [name, value]));
});

const PAGE = ["ground", "surface", "sunken"];
const NOTICES = ["danger-soft", "success-soft", "warning-soft"];
/** Each colour of text, the grounds that it is set on, and the contrast that it needs. */
const PAIRS: [string, string[], number][] = [
  ["ink", [...PAGE, ...NOTICES, "picture"], 7],
  ["ink-soft", [...PAGE, ...NOTICES], 4.5],
  ["muted", [...PAGE, ...NOTICES], 4.5],
  ["accent", PAGE, 4.5],
  ["danger", [...PAGE, "danger-soft"], 4.5],
  ["success", [...PAGE, "success-soft"], 4.5],
  ["warning", [...PAGE, "warning-soft"], 4.5],
  ["on-ink", ["ink", "ink-soft", "accent", "action-hover", "danger"], 4.5],
  ["on-ink-muted", ["ink"], 4.5],
  ["danger-on-ink", ["ink"], 4.5],
  ["on-action", ["action"], 4.5],
  ["line-strong", PAGE, 3],
  ["heart", PAGE, 3],
  ["action", ["ground"], 1.25],
];

const hex = (rgb: number) => `#${rgb.toString(16).padStart(6, "0")}`;
const accents = fc.integer({ min: 0, max: 0xffffff }).map(hex);
const presets = fc.constantFrom(...PRESET_IDS);
const runs = { seed: 19, numRuns: 2000 };

test("every text can be read on each of its grounds, with any preset and any accent", () => {
  const hard = ["", "#ffffff", "#000000", "#ffff00", "#00ffff", "#808080"];
  const examples = PRESET_IDS.flatMap((preset) => hard.map((accent) => [preset, accent]));
  const property = fc.property(presets, accents, (preset, accent) => {
    const tokens = { ...STANDARD, ...tokensOf({ preset, accent }) };
    const failing = PAIRS.flatMap(([text, grounds, least]) =>
      grounds
        .filter(
          (on) => !(wcagContrast(tokens[`--color-${text}`], tokens[`--color-${on}`]) >= least),
        )
        .map((on) => `${text} on ${on}`),
    );
    expect(failing).toEqual([]);
  });
  fc.assert(property, { ...runs, examples });
});

test("a readable accent is kept, and another is darkened just enough, in its own hue", () => {
  const property = fc.property(presets, accents, (preset, chosen) => {
    const { accent, sunken } = paletteOf({ preset, accent: chosen });
    if (wcagContrast(chosen, sunken) >= 4.5) return void expect(accent).toBe(chosen);
    expect(wcagContrast(accent, sunken)).toBeLessThan(4.8);
    const [before, after] = [oklch(chosen), oklch(accent)];
    const turn = Math.abs(before.h - after.h);
    if (after.c > 0.05) expect(Math.min(turn, 360 - turn)).toBeLessThan(5);
  });
  fc.assert(property, runs);
});

test("buttons keep a bright accent, with dark text", () => {
  const palette = paletteOf({ preset: "playful", accent: "#ffc400" });
  expect([palette.action, palette["on-action"]]).toEqual(["#ffc400", palette.ink]);
});

test("the default look is tokens.css, and adds nothing to a page", () => {
  expect(STANDARD).toMatchObject(tokensOf(DEFAULT_LOOK));
  expect(BANGLA).toMatchObject(banglaTokensOf(DEFAULT_LOOK));
  expect(lookCss(DEFAULT_LOOK)).toBe("");
});
