import { html, type Markup } from "./markup";

/** Tables are the only layout that every mail program keeps. */
export function table(rows: Markup | Markup[], style = ""): Markup {
  return html`<table role="presentation" width="100%" cellpadding="0" cellspacing="0"
    style="${style}">${rows}</table>`;
}
