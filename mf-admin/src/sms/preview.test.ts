import { STANDARD_SMS_TEXTS } from "@poshak/admin-contracts/sms-texts";
import { expect, test } from "vitest";
import { costOf, sampleOf } from "./preview";

test.each([
  ["a".repeat(160), "1 paid part · 160 of 160 characters"],
  ["a".repeat(161), "2 paid parts · 161 of 306 characters"],
  [`${"a".repeat(159)}€`, "2 paid parts · 161 of 306 characters"],
  ["ক".repeat(70), "1 paid part · 70 of 70 characters"],
  ["ক".repeat(135), "3 paid parts · 135 of 201 characters"],
  [
    "Pay ৳80",
    "1 paid part · 7 of 70 characters. The sign ৳ cuts a part from 160 characters to 70.",
  ],
])("text %# costs what a gateway charges", (text, cost) => {
  expect(costOf(text)).toBe(cost);
});

test("each standard text takes one part in English, and at most two in Bangla", () => {
  const sender = { shop: "Poshak", origin: "https://poshak.example" };
  for (const [topic, { en, bn }] of Object.entries(STANDARD_SMS_TEXTS)) {
    expect(costOf(sampleOf(en, topic, "en", sender))).toMatch(/^1 .* of 160 characters$/);
    expect(costOf(sampleOf(bn, topic, "bn", sender))).toMatch(/^[12] /);
  }
});
