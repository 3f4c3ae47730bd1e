import { pageTextSchema } from "@poshak/admin-contracts/page-text";
import { getSchema, type JSONContent } from "@tiptap/core";
import { PLACEHOLDERS } from "poshak/internal/text/fill-promises";
import { expect, test } from "vitest";
import { EXTENSIONS } from "./extensions";
import { fromEditor } from "./from-editor";
import { PROMISE_NAMES } from "./promise-names";
import { toEditor } from "./to-editor";

const schema = getSchema(EXTENSIONS);

/** Any document that Tiptap allows, in which each word and picture has a number of its own. */
function randomDocument(seed: number): JSONContent {
  let [state, count] = [seed, 0];
  const roll = (sides: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % sides;
  };
  const some = (make: () => JSONContent) => Array.from({ length: 1 + roll(2) }, make);
  const marks = [[], [{ type: "bold" }], [{ type: "link", attrs: { href: "/help" } }]];
  const word = () =>
    roll(6) ? { type: "text", text: `w${count++} `, marks: marks[roll(3)] } : { type: "hardBreak" };
  const paragraph = () => ({ type: "paragraph", content: roll(6) ? some(word) : [] });

  function block(depth: number): JSONContent {
    const inner = () => some(() => block(depth - 1));
    const item = () => ({ type: "listItem", content: [paragraph(), ...inner()] });
    const cell = () => ({ type: roll(2) ? "tableCell" : "tableHeader", content: inner() });
    const attrs = { url: "/photos/a/750.webp", width: 4, height: 5 };
    const makers = [
      paragraph,
      () => ({ ...paragraph(), type: "heading", attrs: { level: 2 + roll(2) } }),
      () => (roll(4) ? paragraph() : { type: "picture", attrs: { ...attrs, alt: `p${count++} ` } }),
      () => ({ type: "blockquote", content: inner() }),
      () => ({ type: "table", content: [{ type: "tableRow", content: some(cell) }] }),
      () => ({ type: "bulletList", content: some(item) }),
      () => ({ type: "orderedList", attrs: { start: roll(4) }, content: some(item) }),
    ];
    return makers[roll(depth > 0 ? makers.length : 3)]?.() ?? paragraph();
  }
  return { type: "doc", content: some(() => block(5)) };
}

test("however a document is nested, a page can hold it, with every word and picture in order", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const doc = randomDocument(seed * 7919);
    schema.nodeFromJSON(doc).check();
    const blocks = fromEditor(doc);
    expect(pageTextSchema.parse(blocks)).toEqual(blocks);
    for (const numbered of [/w\d+ /g, /p\d+ /g]) {
      expect(JSON.stringify(blocks).match(numbered)).toEqual(JSON.stringify(doc).match(numbered));
    }
    const reopened = schema.nodeFromJSON(toEditor(blocks));
    reopened.check();
    expect(fromEditor(reopened.toJSON())).toEqual(blocks);
  }
});

test("every placeholder can be inserted", () => {
  expect(Object.keys(PROMISE_NAMES).sort()).toEqual([...PLACEHOLDERS].sort());
});
