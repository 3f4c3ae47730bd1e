import { expect, test } from "vitest";
import { mediaLink, ownerLinkSchema } from "./owner-link";

test.each([
  [" /kids?sort=newest ", "/kids?sort=newest"],
  ["/bn/kids#top", "/kids#top"],
  ["/bn?x=1", "/?x=1"],
  ["/শাড়ি", "/শাড়ি"],
  ["https://example.com/a?b#c", "https://example.com/a?b#c"],
  ["tel:+8801712-345678", "tel:+8801712-345678"],
  ["mailto:hello@example.com", "mailto:hello@example.com"],
  ["", ""],
])("%j is kept as %j", (typed, kept) => {
  expect(ownerLinkSchema.parse(typed)).toBe(kept);
});

test.each([
  "javascript:alert(1)",
  "data:text/html,x",
  "//example.com",
  "/bn//example.com",
  "/\\example.com",
  "/\t/example.com",
  "www.example.com",
  "https://",
  "https://[",
])("%j is refused", (typed) => {
  expect(ownerLinkSchema.safeParse(typed).success).toBe(false);
});

test("a link that is too long is refused for that alone, before any pattern is tried", () => {
  const { error } = mediaLink.safeParse(`https://${".".repeat(600)} x`);
  expect(error?.issues.map(({ message }) => message)).toEqual(["Use at most 500 characters"]);
});
