import { html, type Markup } from "./markup";

/** The shop's design tokens, spelled out: mail programs have neither variables nor web fonts. */
export const GROUND = "#faf7f2";
export const INK = "#1d1a17";
export const MUTED = "#665e54";
export const ACCENT = "#96391f";
export const HAIRLINE = "1px solid #e3dbce";
export const SANS = "-apple-system, Segoe UI, Roboto, Arial, Noto Sans Bengali, sans-serif";
export const SERIF = "Georgia, Times New Roman, Noto Serif Bengali, serif";

/** Tables are the only layout that every mail program keeps. */
export function table(rows: Markup | Markup[], style = ""): Markup {
  return html`<table role="presentation" width="100%" cellpadding="0" cellspacing="0"
    style="${style}">${rows}</table>`;
}
