import { expect, test } from "vitest";
import { normalisePhone } from "./phone";

test.each([
  "01712345678",
  "+8801712345678",
  "8801712345678",
  "+880 1712-345678",
  "+88 01712 345678",
  "+880 (0) 1712 345678",
  "008801712345678",
  "017-1234-5678",
  "1712345678",
  "০১৭১২৩৪৫৬৭৮",
  "+৮৮০ ১৭১২–৩৪৫৬৭৮",
  "\u202a+880\u00a01712\u2011345678\u202c",
])("%j is stored as 01712345678", (typed) => {
  expect(normalisePhone(typed)).toBe("01712345678");
});

test.each(["", "0171234567", "017123456789", "01212345678", "+1712345678", "01712345678x"])(
  "%j is not a mobile number",
  (typed) => {
    expect(normalisePhone(typed)).toBeUndefined();
  },
);
