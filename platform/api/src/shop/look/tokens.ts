import { DEFAULT_LOOK } from "@poshak/admin-contracts/look";
import { type Choice, paletteOf } from "./palette";
import type { Typeface } from "./preset";
import { PRESETS } from "./presets";

type Tokens = Record<string, string>;

/** Every token that a look can change. The default look's are those of `tokens.css`. */
export function tokensOf(choice: Choice): Tokens {
  const { body, display, corners } = PRESETS[choice.preset];
  const palette = paletteOf(choice);
  const { ground, ink } = palette;
  const colours = Object.entries(palette).map(([name, value]) => [`--color-${name}`, value]);
  return {
    ...Object.fromEntries(colours),
    "--color-veil": `${ground}eb`,
    "--color-backdrop": `${ink}73`,
    "--font-body": latinFonts(body),
    "--font-display": latinFonts(display),
    // The shop's name may be in Bangla on any page.
    "--font-wordmark": banglaFonts(display),
    "--font-body-fallback": body.fallback,
    "--font-display-fallback": display.fallback,
    "--icon-chevron": chevron(ink),
    "--radius": corners.box,
    "--radius-button": corners.button,
    "--radius-picture": corners.picture,
    "--shadow": `0 12px 40px ${ink}24`,
  };
}

/** Only Bangla pages set their text in the Bangla fonts, so that English pages download none. */
export function banglaTokensOf({ preset }: Choice): Tokens {
  const { body, display } = PRESETS[preset];
  return {
    "--font-body": banglaFonts(body),
    "--font-display": banglaFonts(display),
  };
}

/** The rules that turn `tokens.css` into this look. The default look needs none. */
export function lookCss(choice: Choice): string {
  return (
    rule(":root", tokensOf(choice), tokensOf(DEFAULT_LOOK)) +
    rule(":root:lang(bn)", banglaTokensOf(choice), banglaTokensOf(DEFAULT_LOOK))
  );
}

function rule(selector: string, tokens: Tokens, standard: Tokens): string {
  const changed = Object.entries(tokens).filter(([name, value]) => value !== standard[name]);
  if (changed.length === 0) return "";
  return `${selector}{${changed.map((token) => token.join(":")).join(";")}}`;
}

function latinFonts({ latin, fallback }: Typeface): string {
  return `"${latin}", ${fallback}`;
}

function banglaFonts(typeface: Typeface): string {
  return `"${typeface.bangla}", ${latinFonts(typeface)}`;
}

function chevron(colour: string): string {
  const line = `fill='none' stroke='${encodeURIComponent(colour)}' stroke-width='1.5'`;
  const svg = `svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' ${line}`;
  return `url("data:image/svg+xml,%3C${svg}%3E%3Cpath d='m6 9 6 6 6-6'/%3E%3C/svg%3E")`;
}
