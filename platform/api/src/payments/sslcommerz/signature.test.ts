import { expect, test } from "vitest";
import { isSigned } from "./signature";

const message = {
  verify_key: "amount,status,tran_id,value_a",
  amount: "1280.00",
  status: "VALID",
  tran_id: "T1001",
  value_a: "",
  verify_sign: "9f6153596922e4c17c65a57e29e1ebee",
};

test("a signature covers the listed fields, empty ones included, and the password", () => {
  expect(isSigned(message, "example-pass", ["tran_id"])).toBe(true);
  expect(isSigned(message, "another-pass", ["tran_id"])).toBe(false);
  expect(isSigned({ ...message, amount: "1.00" }, "example-pass", ["tran_id"])).toBe(false);
  expect(isSigned({ ...message, verify_sign: "" }, "example-pass", ["tran_id"])).toBe(false);
});

test("a field outside the signature is not relied on", () => {
  expect(isSigned({ ...message, val_id: "V1" }, "example-pass", ["val_id"])).toBe(false);
});
