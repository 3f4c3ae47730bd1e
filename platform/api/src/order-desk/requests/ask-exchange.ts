import { REASON_NAMES } from "@poshak/admin-contracts/order-requests";
import {
  type AskedPieces,
  type ExchangeAsk,
  type Exchangeable,
  isFault,
} from "poshak/shared/contracts/order-requests";
import type { ApiContext } from "../../kernel/context";
import { notFound, Refusal } from "../../kernel/refusal";
import { exchangeAsked } from "../../notices/letters/shopper-asked";
import { actingAs, SHOPPER } from "../../orders/acting-as";
import { describeItem, piecesOf } from "../../orders/order-lines";
import { addToHistory } from "../../orders/save-order";
import type { Order } from "../../orders/tables";
import { OWNERS, queueMail } from "../../outbox/queue-mail";
import { asShopper } from "./as-shopper";
import { readExchangeable } from "./read-own-order";
import { describeAsked, exchangesOf, isOpen, setOutcome } from "./stored-requests";
import { reasonsInTime } from "./what-is-open";

/** Each one mails the owners, so asking and withdrawing cannot go on for ever. */
const MOST_FOR_AN_ORDER = 5;

/** Puts the request before staff. It moves no stock and no money: accepting it does. */
export function askExchange(
  context: ApiContext,
  proven: Order,
  ask: ExchangeAsk,
  key: string | undefined,
): Promise<void> {
  const { reason, note } = ask;
  const essence = [ask.pieces, reason, note];
  return asShopper(context.db, proven, { key, essence }, async (trx, order) => {
    const by = actingAs(context, SHOPPER);
    const earlier = await exchangesOf(trx, order.id);
    if (earlier.some(isOpen)) {
      throw new Refusal("already-asked", "This order already has a request for an exchange.");
    }
    if (!reasonsInTime(order, by.at).includes(reason)) {
      throw new Refusal("not-in-time", "This order is not within its time for an exchange.");
    }
    if (earlier.length >= MOST_FOR_AN_ORDER) {
      throw new Refusal("asked-too-often", "Please contact the shop about this order.");
    }
    const pieces = checkPieces(ask, await readExchangeable(trx, order, by.at));
    const request = { orderId: order.id, askedAt: by.at, reason, note };
    await trx
      .insertInto("orderRequests")
      .values({ ...request, kind: "exchange", state: "open", pieces: JSON.stringify(pieces) })
      .execute();
    const wish = `${describeAsked(pieces)}. ${REASON_NAMES[reason]}.`;
    await addToHistory(trx, order, `Asked to exchange ${wish}`, by);
    await queueMail(trx, OWNERS, exchangeAsked(order, wish, note), by.at);
  });
}

/** A repeat changes nothing, and cannot reach a later request, since it names this one. */
export function withdrawExchange(
  context: ApiContext,
  proven: Order,
  requestId: number,
): Promise<void> {
  const unkeyed = { key: undefined, essence: requestId };
  return asShopper(context.db, proven, unkeyed, async (trx, order) => {
    const request = (await exchangesOf(trx, order.id)).find(({ id }) => id === requestId);
    if (!request) throw notFound("This request");
    if (request.state === "withdrawn") return;
    if (!isOpen(request)) {
      throw new Refusal("request-closed", "The shop has already answered this request.");
    }
    await setOutcome(trx, request, { state: "withdrawn", closedBy: SHOPPER });
    const by = actingAs(context, SHOPPER);
    await addToHistory(trx, order, "Withdrew the request for an exchange.", by);
  });
}

function checkPieces({ pieces, reason }: ExchangeAsk, inHand: Exchangeable[]): AskedPieces[] {
  return pieces.map(({ lineId, quantity, sizeId: wantedId }) => {
    const line = inHand.find((one) => one.lineId === lineId);
    if (!line || piecesOf(pieces.filter((one) => one.lineId === lineId)) > line.quantity) {
      throw new Refusal("not-in-hand", "Those pieces are not among the ones that you have.");
    }
    const choice = line.choices.find((one) => one.sizeId === wantedId);
    if (!choice?.inStock) {
      throw new Refusal("out-of-stock", `That choice for ${describeItem(line)} is not in stock.`);
    }
    if (wantedId === line.sizeId && !isFault(reason)) {
      throw new Refusal("same-size", `Choose another size or colour for ${describeItem(line)}.`);
    }
    const { name, nameBn, sizeId, colour, size } = line;
    const wanted = { sizeId: wantedId, colour: choice.colour, size: choice.size };
    return { lineId, name, nameBn, sizeId, colour, size, quantity, wanted };
  });
}
