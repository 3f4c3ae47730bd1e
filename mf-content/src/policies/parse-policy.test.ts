import { POLICIES } from "poshak/shared/contracts/policy";
import { localDigits } from "poshak/shared/text/number";
import { expect, test } from "vitest";
import { parsePolicy } from "./parse-policy";
import bangla from "./standard-bn";
import english from "./standard-en";

test("text pasted from a word processor becomes headings, lists and paragraphs", () => {
  expect(parsePolicy("## Returns\r\n\r\n  <b>7</b> days\r\n• one\r\n\r\n- two\r\n-5% off")).toEqual(
    [
      { kind: "heading", text: "Returns" },
      { kind: "paragraph", text: "<b>7</b> days" },
      { kind: "list", items: ["one", "two"] },
      { kind: "paragraph", text: "-5% off" },
    ],
  );
});

test.each(POLICIES)("%s has the same clauses and periods in both languages", (policy) => {
  const outline = (text: string) =>
    parsePolicy(localDigits(text, "bn")).map((block) => [
      block.kind,
      JSON.stringify(block).match(/[০-৯]+/g),
    ]);
  expect(outline(bangla[policy])).toEqual(outline(english[policy]));
});
