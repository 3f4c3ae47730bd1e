export type Block =
  { kind: "heading" | "paragraph"; text: string } | { kind: "list"; items: string[] };

const HEADING = /^#+\s*(.+)/;
const ITEM = /^[-*•]\s+(.+)/;

/** A line is a heading after `#`, a list item after `-`, and otherwise a paragraph. */
export function parsePolicy(text: string): Block[] {
  const blocks: Block[] = [];
  for (const line of text.split(/[\r\n]/).map((typed) => typed.trim())) {
    const heading = HEADING.exec(line)?.[1];
    const item = ITEM.exec(line)?.[1];
    const last = blocks[blocks.length - 1];
    if (heading) blocks.push({ kind: "heading", text: heading });
    else if (item && last?.kind === "list") last.items.push(item);
    else if (item) blocks.push({ kind: "list", items: [item] });
    else if (line) blocks.push({ kind: "paragraph", text: line });
  }
  return blocks;
}
