import { expect, test } from "vitest";
import { likelyDomain } from "./likely-domain";

test.each([
  ["gmail.con", "gmail.com"],
  ["GMIAL.com ", "gmail.com"],
  ["gmai.con", "gmail.com"],
  ["gmailcom", "gmail.com"],
  ["gmail.co", "gmail.com"],
  ["yahooo.com", "yahoo.com"],
  ["my-office.con", "my-office.com"],
  ["outlok.com", "outlook.com"],
])("name@%s was probably meant as %s", (typed, meant) => {
  expect(likelyDomain(`name@${typed}`)).toBe(meant);
});

test.each(["gmail.com", "ymail.com", "mail.com", "yahoo.co.uk", "du.ac.bd", "shop.co", "gm", ""])(
  "name@%s is left alone",
  (typed) => expect(likelyDomain(`name@${typed}`)).toBeUndefined(),
);
