import { photoJpeg } from "poshak/shared/contracts/photos";
import type { Block, Item, Row } from "../letter";
import type { MailLook } from "./mail-look";
import { html, type Markup, withBreaks } from "./markup";
import { pageAddress, pictureAddress, type Stationery } from "./stationery";
import { table } from "./table";

export function htmlBlock(block: Block, stationery: Stationery): Markup {
  const { look } = stationery;
  switch (block.kind) {
    case "paragraph":
      return html`<p style="margin:0">${block.text}</p>`;
    case "quote":
      return html`<div style="padding:16px;background:${look.sunken};border-left:2px solid ${look.accent}"
        >${withBreaks(block.text)}</div>`;
    case "button":
      return html`<a href="${pageAddress(stationery, block.path)}" style="display:inline-block;
        border:solid ${look.action};border-width:12px 28px;background:${look.action};color:${look.onAction};
        ${look.buttonCorners}font-weight:600;text-decoration:none">${block.label}</a>`;
    case "link":
      return html`<p style="margin:0;font-size:14px;color:${look.muted}">${block.text}
        <a href="${pageAddress(stationery, block.path)}" style="color:${look.accent}"
        >${block.label}</a></p>`;
    case "facts":
      return table(
        block.rows.map((row) => fact(row, look)),
        `padding:10px 16px;background:${look.sunken};${look.corners}font-size:14px`,
      );
    case "receipt": {
      const items = block.items.map((line) => item(line, stationery));
      const quiet = `font-size:14px;color:${look.muted}`;
      const amounts = [
        ...block.charges.map((row) => amount(row, quiet)),
        amount(block.total, "font-size:18px;font-weight:600"),
        ...block.balance.map((row) => amount(row, quiet)),
      ];
      return html`${table(items, `border-top:${look.hairline}`)}${table(amounts, "margin-top:12px")}`;
    }
  }
}

function fact([label, value]: Row, look: MailLook): Markup {
  return html`<tr>
    <td valign="top" width="42%" style="padding:5px 12px 5px 0;color:${look.muted}">${label}</td>
    <td valign="top" style="padding:5px 0">${withBreaks(value)}</td>
  </tr>`;
}

function item({ name, detail, amount, picture }: Item, stationery: Stationery): Markup {
  const { look } = stationery;
  const cell = `padding:12px 0;border-bottom:${look.hairline};font-size:15px;line-height:1.4`;
  const image = picture
    ? html`<img src="${pictureAddress(stationery, photoJpeg(picture))}" alt="" width="56"
        style="display:block;margin-right:14px;background:${look.sunken}">`
    : "";
  return html`<tr>
    <td width="1" style="${cell}">${image}</td>
    <td style="${cell}">${name}<br><span style="font-size:13px;color:${look.muted}">${detail}</span></td>
    <td align="right" style="${cell};padding-left:12px;white-space:nowrap">${amount}</td>
  </tr>`;
}

function amount([label, value]: Row, style: string): Markup {
  return html`<tr>
    <td style="padding:3px 0;${style}">${label}</td>
    <td align="right" style="padding:3px 0 3px 12px;white-space:nowrap;${style}">${value}</td>
  </tr>`;
}
