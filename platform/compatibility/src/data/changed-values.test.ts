import { expect, test } from "vitest";
import { changedValues } from "./changed-values";

const question = "GET /orders/1";
const ORDER = { total: 1280, courier: null, actions: ["ship", "note"], lines: [{ sku: "A" }] };
const answers = (changes = {}) => ({ [question]: { status: 200, body: { ...ORDER, ...changes } } });
const line = (word, change) => `${word}: ${JSON.stringify({ question, ...change })}`;

test("an answer may gain fields and listed values", () => {
  const today = answers({
    parcels: [],
    actions: ["ship", "split", "note"],
    lines: [{ sku: "A", discount: 0 }],
  });
  expect(changedValues(answers(), today)).toEqual([]);
});

test.each([
  [{ total: 1200 }, { at: "body.total", was: 1280, now: 1200 }],
  [{ total: "1280" }, { at: "body.total", was: 1280, now: "1280" }],
  [{ courier: undefined }, { at: "body.courier", was: null }],
  [{ actions: ["note"] }, { at: "body.actions", was: ORDER.actions, now: ["note"] }],
  [{ lines: [{ sku: "B" }] }, { at: "body.lines[0].sku", was: "A", now: "B" }],
  [{ lines: [] }, { at: "body.lines.length", was: 1, now: 0 }],
  [{ lines: [{ sku: "A" }, { sku: "A" }] }, { at: "body.lines.length", was: 1, now: 2 }],
  [{ lines: null }, { at: "body.lines", was: ORDER.lines, now: null }],
])("%j is named as a change", (changes, change) => {
  expect(changedValues(answers(), answers(changes))).toEqual([line("Changed", change)]);
});

test("a correction allows exactly its value, requires it, and needs a reason", () => {
  const change = { at: "body.total", was: 1280, now: 1200 };
  const correction = { reason: "Delivery was counted twice.", changes: [{ question, ...change }] };
  const after = (total) => changedValues(answers(), answers({ total }), [correction]);

  expect(after(1200)).toEqual([]);
  expect(after(1280)).toEqual([line("Not corrected", change)]);
  expect(after(1100)).toContain(line("Changed", { ...change, now: 1100 }));
  expect(() => changedValues({}, {}, [{ ...correction, reason: "" }])).toThrow("needs a reason");
});
