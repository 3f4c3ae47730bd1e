import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { subTotal } from "poshak/shared/cart/totals";
import { couponDiscount } from "poshak/shared/contracts/coupon-discount";
import { couponTermsSchema } from "poshak/shared/contracts/coupons";
import { formatMoneyExact } from "poshak/shared/text/money";
import { expect, test } from "vitest";
import { addCoupon } from "../../test/coupons";
import { startMailingShop } from "../../test/mailing";
import { DHAKA, makeProduct, placeOrder, SYLHET } from "../../test/shopping";

const purchases = fc.record({
  cart: fc.array(
    fc.record({
      price: fc.integer({ min: 10_000, max: 999_999 }),
      quantity: fc.integer({ min: 1, max: 5 }),
    }),
    { minLength: 1, maxLength: 3 },
  ),
  offer: fc.oneof(
    fc.record({ kind: fc.constant("percent"), percent: fc.integer({ min: 1, max: 100 }) }),
    fc.record({ kind: fc.constant("fixed"), amount: fc.integer({ min: 1, max: 9000 }) }),
    fc.constant({ kind: "free-delivery" }),
  ),
  city: fc.constantFrom({ id: DHAKA, charge: 8000 }, { id: SYLHET, charge: 13_000 }),
  method: fc.constantFrom("stripe", "sslcommerz"),
});

test("any cart has one total: at checkout, in the mail, on the invoice, in the export and at the provider", async () => {
  const { api, owner, post, mailTo, stripe, sslcommerz } = await startMailingShop();

  for (const [n, purchase] of fc.sample(purchases, { seed: 7, numRuns: 15 }).entries()) {
    const { cart, offer, city, method } = purchase;
    const [code, EMAIL] = [`CODE${n}`, `buyer${n}@mail.example`];
    await addCoupon(owner, { code, offer });
    const lines = [];
    for (const [index, { price, quantity }] of cart.entries()) {
      const product = await makeProduct(api, { name: `Item ${n} ${index}`, price: price / 100 });
      lines.push(product.line("M", quantity));
    }
    const terms = couponTermsSchema.parse((await post("/api/v1/coupons/check", { code })).json());
    const subtotal = subTotal(cart as never);
    const discount = couponDiscount(terms, { subtotal, deliveryCharge: city.charge });
    const total = subtotal + city.charge - discount;
    const taka = total / 100;

    const { id, publicId } = await placeOrder(api, lines, {
      TOTAL_AMOUNT: taka,
      COUPON_CODE: code,
      PAYMENT_METHOD: method,
      Shipment: { CITY_ID: city.id, EMAIL },
    });
    const [mail] = await mailTo(EMAIL);
    expect(mail!.text).toContain(`\nTotal: ${formatMoneyExact(total, "en")}\n`);
    expect(mail!.html).toContain(`>${formatMoneyExact(total, "en")}<`);
    expect((await owner.get(`/api/v1/admin/orders/${id}`)).json().total).toBe(taka);
    const sheet = (await owner.get(`/api/v1/admin/orders.csv?ids=${id}`)).body;
    const [row] = parse<{ Total: string }>(sheet, { columns: true, bom: true });
    expect(Number(row!.Total)).toBe(taka);

    if (method === "stripe") {
      await post("/api/Order/create-payment-intent", { ORDER_NO: publicId, Amount: taka });
      expect(Number(stripe.received.at(-1)!.fields.amount)).toBe(total);
    } else {
      await post(`/api/v1/payments/${publicId}/sslcommerz`);
      expect(Number(sslcommerz.received.at(-1)!.fields.total_amount)).toBe(taka);
    }
  }
});
