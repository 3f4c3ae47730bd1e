import type { Letter } from "../letter";
import { htmlBlock } from "./html-blocks";
import type { MailLook } from "./mail-look";
import { html, type Markup } from "./markup";
import { contactLines, pageAddress, pictureAddress, type Stationery } from "./stationery";
import { table } from "./table";

export function renderHtml(letter: Letter, stationery: Stationery): string {
  const { look } = stationery;
  const blocks = letter.blocks.map(
    (block) => html`<div style="margin-top:22px">${htmlBlock(block, stationery)}</div>`,
  );
  const contacts = contactLines(stationery).map((line) => html`<br>${line}`);
  const card = `background:${look.surface};${look.corners}border:${look.hairline}`;
  const sheet = html`
    <tr><td align="center" style="padding:28px 0 24px">${masthead(stationery)}</td></tr>
    <tr><td align="left" style="padding:32px 6%;${card}">
      <h1 style="margin:0;${headingFont(look, "28px/1.3")}">${letter.heading}</h1>
      ${blocks}
    </td></tr>
    <tr><td align="center" style="padding:24px 0 32px;font-size:13px;color:${look.muted}">
      <b>${stationery.shop.name}</b>${contacts}
    </td></tr>`;
  const type = `color:${look.ink};font:16px/1.6 ${look.bodyFonts};word-break:break-word`;

  return html`<!doctype html>
<html lang="${letter.locale}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light only">
  <title>${letter.subject}</title>
  <base target="_blank">
</head>
<body style="margin:0;padding:0 12px;background:${look.ground}">
  ${table(sheet, `max-width:560px;margin:0 auto;${type}`)}
</body>
</html>`.source;
}

function masthead(stationery: Stationery): Markup {
  const { look } = stationery;
  const { name, logo } = stationery.shop;
  const mark = logo
    ? html`<img src="${pictureAddress(stationery, logo)}" alt="${name}" height="40"
      style="max-width:100%;object-fit:contain">`
    : name;
  return html`<a href="${pageAddress(stationery, "")}"
    style="${headingFont(look, "30px/1.2")};color:${look.ink};text-decoration:none">${mark}</a>`;
}

function headingFont({ headingWeight, headingFonts }: MailLook, size: string): string {
  return `font:${headingWeight} ${size} ${headingFonts}`;
}
