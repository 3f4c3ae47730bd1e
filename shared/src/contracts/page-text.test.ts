import { expect, test } from "vitest";
import { fromPlainText } from "./page-text";

test("text pasted from a word processor becomes headings, lists and paragraphs", () => {
  const line = (text: string) => ({ spans: [{ text }] });
  const text = "## Returns\r\n\r\n  <b>7</b> days\r\n• one\r\n\r\n- two\r\n-5% off";
  expect(fromPlainText(text)).toEqual([
    { kind: "heading", ...line("Returns") },
    { kind: "paragraph", ...line("<b>7</b> days") },
    { kind: "list", items: [line("one"), line("two")] },
    { kind: "paragraph", ...line("-5% off") },
  ]);
});
