import type { Block, Letter, Row } from "../letter";
import { contactLines, pageAddress, type Stationery } from "./stationery";

export function renderText(letter: Letter, stationery: Stationery): string {
  const blocks = letter.blocks.map((block) => textBlock(block, stationery));
  const { name } = stationery.shop;
  const signature = ["-- ", name, ...contactLines(stationery), pageAddress(stationery, "")];
  return `${[letter.heading, ...blocks, signature.join("\n")].join("\n\n")}\n`;
}

function textBlock(block: Block, stationery: Stationery): string {
  switch (block.kind) {
    case "paragraph":
      return block.text;
    case "quote":
      return block.text.replace(/\r\n?/g, "\n").replace(/^/gm, "> ");
    case "button":
      return `${block.label}:\n${pageAddress(stationery, block.path)}`;
    case "link":
      return `${block.text}\n${block.label}:\n${pageAddress(stationery, block.path)}`;
    case "facts":
      return lines(block.rows);
    case "receipt": {
      const items = block.items.map((item): Row => [`${item.name} (${item.detail})`, item.amount]);
      return `${lines(items)}\n\n${lines([...block.charges, block.total, ...block.balance])}`;
    }
  }
}

function lines(rows: Row[]): string {
  return rows.map(([label, value]) => `${label}: ${value}`).join("\n");
}
