import type { PageLook } from "poshak/internal/contracts/look";
import { styleText } from "../server/style-text";

/** It must follow the shell's style sheet, whose tokens it overrides. */
export function lookHead({ css, themeColor, icon, touchIcon }: PageLook): string {
  return [
    css && `<style>${styleText(css)}</style>`,
    `<meta name="theme-color" content="${quoted(themeColor)}">`,
    `<link rel="icon" href="${quoted(icon)}">`,
    touchIcon && `<link rel="apple-touch-icon" href="${quoted(touchIcon)}">`,
  ].join("");
}

function quoted(value: string): string {
  return value.replace(/[&"<]/g, (character) => `&#${character.charCodeAt(0)};`);
}
