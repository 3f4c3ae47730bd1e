import { CALLS } from "@poshak/admin-contracts/calls";
import { expect } from "vitest";
import type { SignedIn } from "../sign-in";
import { type Month, ok, taka } from "./open-month";
import { type Purchase, TAKA } from "./purchase";
import { DISTRICTS, pickItem } from "./shoppers";

const ADVANCE = 200 * TAKA;

/** Two staff take turns at the queue, each with an order in hand, until it is empty. */
export async function callShoppers(month: Month) {
  const callers = [month.staff, month.colleague];
  const hands: any[] = [];
  for (const who of callers) hands.push((await ok(who.post(CALLS, {}))).call);
  while (hands.some(Boolean)) {
    for (const [at, who] of callers.entries()) {
      if (!hands[at]) continue;
      const answer = await speak(month, who, hands[at].order);
      hands[at] = (await ok(who.post(`${CALLS}/${hands[at].order.id}/answer`, answer))).call;
    }
  }
}

async function speak(month: Month, who: SignedIn, card: any) {
  const { dice, day } = month;
  const purchase = month.purchases.get(card.number)!;
  expect(purchase.standing, `The call about ${card.number}`).toBe("to call");
  purchase.id = card.id;
  if (dice.happens("call unanswered")) return { answer: "no-answer" };
  if (dice.happens("order cancelled")) {
    purchase.cancel();
    return { answer: "cancel", version: card.version, reason: "Changed their mind" };
  }

  let order = card;
  const edit = chooseEdit(month, purchase);
  if (edit) order = await month.change(order, { action: "edit", ...edit }, who);
  if (purchase.owed > ADVANCE && dice.happens("advance paid")) {
    purchase.transfers.push({ day, kind: "advance", amount: ADVANCE });
    const advance = { amount: taka(ADVANCE), method: "bKash", reference: `ADVANC${card.number}` };
    order = await month.change(order, { action: "advance", ...advance }, who);
  }
  purchase.standing = "confirmed";
  return { answer: "confirm", version: order.version };
}

function chooseEdit(month: Month, purchase: Purchase) {
  const { dice } = month;
  if (dice.happens("district changed")) {
    purchase.moveTo(dice.pick(DISTRICTS.filter((one) => one !== purchase.district)));
    return { cityId: purchase.district.id };
  }
  const { lines } = purchase;
  if (dice.happens("piece added")) purchase.add(pickItem(month));
  else if (lines.length > 1 && dice.happens("item dropped")) purchase.drop(dice.pick(lines));
  else return undefined;
  return { lines: wantedLines(purchase) };
}

export const wantedLines = ({ lines }: Purchase) =>
  lines.map(({ item, kept }) => ({ sizeId: item.sizeId, quantity: kept }));
