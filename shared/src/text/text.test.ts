import fc from "fast-check";
import { expect, test } from "vitest";
import { messengerLink, telephoneLink, whatsappLink } from "./contact-address";
import { formatDate, formatDateTime } from "./date";
import { formatMoney, formatMoneyExact } from "./money";
import { formatNumber } from "./number";

test("a price has decimals only when it has poisha, and a total always has", () => {
  expect(formatMoney(128_000, "en")).toBe("Tk 1,280");
  expect(formatMoney(128_050, "en")).toBe("Tk 1,280.50");
  expect(formatMoneyExact(0, "en")).toBe("Tk 0.00");
  expect(formatMoneyExact(-5_000, "en")).toBe("−Tk 50.00");
  expect(formatMoneyExact(1_234_567_805, "bn")).toBe("৳১,২৩,৪৫,৬৭৮.০৫");
});

test("numbers are grouped as the Unicode locale data has it", () => {
  const property = fc.property(fc.nat(), (value) => {
    expect(formatNumber(value, "en")).toBe(value.toLocaleString("en-US"));
    expect(formatNumber(value, "bn")).toBe(value.toLocaleString("bn-BD"));
  });
  fc.assert(property, { seed: 1 });
});

test("dates are Dhaka's, wherever the code runs", () => {
  const justAfterMidnight = Date.UTC(2025, 9, 11, 18, 5);
  expect(formatDateTime(justAfterMidnight, "en")).toBe("12 Oct 2025, 12:05 am");
  expect(formatDate(justAfterMidnight, "bn")).toBe("১২ অক্টোবর ২০২৫");
  expect(formatDateTime("2025-10-12T23:30:00", "en")).toBe("12 Oct 2025, 11:30 pm");
  expect(formatDate("2025-10-12", "en")).toBe("12 Oct 2025");
  expect(formatDate("soon", "en")).toBe("soon");
});

test("contact links work from a number as the owner typed it", () => {
  expect(telephoneLink("+880 1712-345678")).toBe("tel:+8801712345678");
  expect(whatsappLink("01712-345678", "A & B")).toBe(
    "https://wa.me/8801712345678?text=A%20%26%20B",
  );
  expect(whatsappLink("+880 1712 345678")).toBe("https://wa.me/8801712345678");
  expect(messengerLink("nakshi.bd")).toBe("https://m.me/nakshi.bd");
});
