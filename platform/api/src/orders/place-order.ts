import type { Transact } from "@poshak/storage/group-commit";
import { toPoisha } from "poshak/shared/contracts/money";
import type { AddOrder } from "poshak/shared/contracts/orders";
import type { ApiContext } from "../core/context";
import { Refusal } from "../core/refusal";
import type { Database, Tables } from "../core/tables";
import { guessCode } from "../coupons/guess-code";
import { redeemCoupon } from "../coupons/redeem-coupon";
import { enabledMethods } from "../payments/enabled-methods";
import { readSetting } from "../shop/read-settings";
import { checkRecipient, type Recipient } from "./check-recipient";
import { beginOrder, createOrder } from "./create-order";
import { holdIfCorrected } from "./hold-if-corrected";
import { matchCart } from "./match-cart";
import { subtotalOf } from "./order-lines";
import { assertNotBlocked, assertRoomForCashOrder } from "./phone-limits";
import type { Order } from "./tables";

const FIELD_NAMES = {
  name: "Shipment.NAME",
  email: "Shipment.EMAIL",
  phone: "Shipment.PHONE",
  cityId: "Shipment.CITY_ID",
  address: "Shipment.ADDRESS",
};

/** A shopper's order, whole or not at all. A repeat of `key` gives the first order. */
export async function placeOrder(
  context: ApiContext,
  transact: Transact<Tables>,
  request: AddOrder,
  { key, isTest, ip }: { key: string | undefined; isTest: boolean; ip: string },
): Promise<Order> {
  const { PAYMENT_METHOD: paymentMethod, OrderItems: items } = request;
  const essence = [paymentMethod, items.map((item) => [item.VARIANT, item.SIZE, item.QUANTITY])];
  const guess = request.COUPON_CODE ? await guessCode(context, request.COUPON_CODE, ip) : undefined;

  return transact(async (trx) => {
    const phone = request.Shipment.PHONE ?? "";
    const { attempt, earlier } = await beginOrder(trx, { key, phone, essence });
    const by = { actor: "Shopper", at: context.now() };
    if (earlier) return holdIfCorrected(trx, earlier, typedRecipient(request), by);

    assertMethodOffered(context, request, isTest);
    const { recipient, deliveryCharge } = await checkShipment(trx, request);
    if (!isTest) {
      await assertNotBlocked(trx, recipient.phone);
      if (paymentMethod === "cod") {
        await assertRoomForCashOrder(trx, context.settings, recipient.phone);
      }
    }

    const lines = await matchCart(trx, by.at, items);
    const priced = { phone: recipient.phone, subtotal: subtotalOf(lines), deliveryCharge };
    const coupon = await redeemCoupon(trx, guess, priced, by.at);
    const order = await createOrder(
      trx,
      {
        ...attempt,
        ...recipient,
        lines,
        paymentMethod,
        deliveryCharge,
        ...coupon,
        source: "web",
        isTest: Number(isTest),
        locale: request.LOCALE ?? "en",
      },
      by,
    );
    if (order.total !== toPoisha(request.TOTAL_AMOUNT)) {
      throw new Refusal("total-changed", "The total has changed. Please check it and order again.");
    }
    return order;
  });
}

function assertMethodOffered({ settings }: ApiContext, request: AddOrder, isTest: boolean): void {
  if (request.PAYMENT_METHOD === "cod") return;
  const { stripeKey, sslcommerz } = enabledMethods(settings);
  const isEnabled = request.PAYMENT_METHOD === "stripe" ? stripeKey !== null : sslcommerz;
  if (isEnabled && !isTest) return;
  const message = isTest
    ? "A preview takes only cash on delivery."
    : "This payment method is currently unavailable.";
  const problems = [{ field: "PAYMENT_METHOD", message }];
  throw new Refusal("method-unavailable", message, { problems });
}

async function checkShipment(trx: Database, request: AddOrder): ReturnType<typeof checkRecipient> {
  const checkout = await readSetting(trx, "checkout");
  return checkRecipient(trx, typedRecipient(request), {
    email: checkout.emailRequired,
    address: checkout.addressRequired || request.PAYMENT_METHOD !== "cod",
    fieldNames: FIELD_NAMES,
  });
}

function typedRecipient({ Shipment: shipment }: AddOrder): Recipient {
  return {
    name: shipment.NAME ?? "",
    phone: shipment.PHONE ?? "",
    email: shipment.EMAIL ?? null,
    address: shipment.ADDRESS ?? "",
    thana: "",
    postcode: shipment.POSTAL_CODE ?? "",
    cityId: shipment.CITY_ID || null,
    note: shipment.COMMENTS ?? "",
  };
}
