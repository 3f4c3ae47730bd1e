import { ADMIN } from "../data/client";
import { ADD_ORDER, type Order, type OrderBook } from "./order-book";
import type { Shopkeeper } from "./shopkeeper";
import { type Catalogue, COUPON } from "./stock-shop";

const CONFIRM = { action: "confirm" };
const SHIP = [CONFIRM, { action: "ship", courier: "Steadfast", consignment: "SF-1001" }];
const DELIVER = [...SHIP, { action: "deliver" }];
const COMPLETE = [...DELIVER, { action: "cash", method: "Cash" }];

function takeBack(order: Order, restock = true): object {
  return { action: "return", returned: [{ lineId: order.lines[0].id, quantity: 1, restock }] };
}

/** Leaves a cash order in every state, and one for each thing that can happen to its money. */
export async function takeCashOrders(
  keeper: Shopkeeper,
  book: OrderBook,
  { shirt }: Catalogue,
): Promise<void> {
  const largeShirt = { sizeId: shirt.colours[0].sizes[1].id, quantity: 1 };
  await placeKeyedOrders(keeper, book, largeShirt);

  const advance = { action: "advance", method: "bKash", reference: "TX1", amount: 200 };
  await book.change(await book.place("Advance"), advance, CONFIRM);
  const edit = { action: "edit", lines: [largeShirt], discount: 50, thana: "Dhanmondi" };
  await book.change(await book.place("Edited"), edit, { action: "note", text: "Called" }, CONFIRM);
  await book.change(await book.place("Shipped"), ...SHIP);
  await book.change(await book.place("Delivered"), ...DELIVER);
  await book.change(await book.place("Cancelled"), {
    action: "cancel",
    reason: "Changed her mind",
  });

  const completed = await book.place("Coupon", { coupon: COUPON });
  await book.change(completed, ...COMPLETE);
  const { url } = await keeper.admin("GET", `/orders/${completed.id}/review-link`);
  const review = { rating: 4, name: "Rafi", text: "কাপড় ভালো" };
  const token = url.split("/").at(-1);
  await keeper.call("PUT", `/api/v1/review-links/${token}/products/${shirt.id}`, review);

  const refused = await book.place("Refused");
  await book.change(refused, ...SHIP, takeBack(refused));
  const refunded = await book.place("Returned and refunded");
  const refund = { action: "refund", method: "bKash", reference: "TX2", amount: 1200 };
  await book.change(refunded, ...COMPLETE, takeBack(refunded, false), refund);
  const partly = await book.place("Partly returned", { both: true, coupon: COUPON });
  await book.change(partly, ...COMPLETE, takeBack(partly));
  const exchanged = await book.place("Exchanged");
  await book.change(exchanged, ...COMPLETE, { ...takeBack(exchanged), replacements: [largeShirt] });
}

async function placeKeyedOrders(keeper: Shopkeeper, book: OrderBook, line: object): Promise<void> {
  const pending = book.request("Pending");
  const twice = { OrderItems: [{ ...pending.OrderItems[0], QUANTITY: 2 }] };
  await book.note(await keeper.postOnce("a shopper's order", ADD_ORDER, pending, twice));

  const byPhone = { name: "By phone", phone: book.newPhone(), source: "phone", lines: [line] };
  const more = { lines: [{ ...line, quantity: 2 }] };
  await keeper.postOnce("an order that staff entered", `${ADMIN}/orders`, byPhone, more);

  // The same key with another address puts the order on hold.
  const held = book.request("On hold");
  const send = { method: "POST", path: ADD_ORDER, key: "held" };
  await book.note((await keeper.send({ ...send, body: held })).body);
  await keeper.send({
    ...send,
    body: { ...held, Shipment: { ...held.Shipment, ADDRESS: "Flat 3" } },
  });
}
