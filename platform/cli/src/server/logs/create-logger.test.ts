import { expect, test } from "vitest";
import { readSettings } from "../../settings";
import { createLogger } from "./create-logger";

function logged(fields: object) {
  const settings = readSettings({
    DATABASE_URL: "postgres://shop:hunter2two@127.0.0.1/shop",
    SSLCOMMERZ_STORE_PASSWORD: "store-pass",
  });
  const lines: string[] = [];
  createLogger(settings, { write: (line) => lines.push(line) }).error(fields, "Failed");
  return lines.join("");
}

test.each([
  ['invalid input syntax for type integer: "Road "5", Dhanmondi"', "Dhanmondi"],
  ["550 5.1.1 <shopper@mail.example>: no such mailbox", "shopper@"],
  ["Could not call +880 1712-345678", "345678"],
  ["Could not call ০১৭১২৩৪৫৬৭৮.", "৩৪৫৬৭৮"],
  ["GET /search?q=rahima failed", "rahima"],
  ["No page /payment/0b9f5c1e-7a3d-4c58-9d11-2f6e8a4b7c90", "2f6e8a4b7c90"],
  ["No parcel 7K3M-9QXD-2HFA", "9QXD"],
  ["smtp://user:other-pass@127.0.0.1 refused", "other-pass"],
  ["wrong password hunter2two", "hunter2two"],
  ["Bad store store-pass", "store-pass"],
])("%s is logged without %s", (text, secret) => {
  const line = logged({
    err: new Error(text, { cause: new Error(text) }),
    reason: text,
    error: text,
  });
  expect(line).toContain("[hidden]");
  expect(line).not.toContain(secret);
});

test("a database error keeps its code and place, and drops the row that it quotes", () => {
  const err = Object.assign(new Error("duplicate key value violates unique constraint"), {
    code: "23505",
    table: "orders",
    detail: "Key (name)=(Test Shopper) already exists.",
  });
  const line = logged({ err });
  expect(JSON.parse(line).err).toMatchObject({
    message: err.message,
    code: "23505",
    table: "orders",
  });
  expect(line).toContain("create-logger.test.ts");
  expect(line).not.toContain("Test Shopper");
});
