import type { AdminRequest } from "@poshak/admin-contracts/order-requests";
import type { ReturnedPiece } from "../orders/dialogs/returned-pieces";
import type { ChosenLine } from "../orders/form/chosen-lines";

interface Exchange {
  pieces: ReturnedPiece[];
  replacements: ChosenLine[];
}

/** The exchange that a request asks for, less any pieces that have come back since. */
export function askedFor(
  { pieces: asked, offers, reason }: AdminRequest,
  out: ReturnedPiece[],
): Exchange {
  const wanted = new Map<number, number>();
  const pieces = out.map(({ line }) => {
    let quantity = 0;
    for (const one of asked.filter(({ lineId }) => lineId === line.id)) {
      const count = Math.min(one.quantity, line.quantity - line.returned - quantity);
      wanted.set(one.wanted.sizeId, (wanted.get(one.wanted.sizeId) ?? 0) + count);
      quantity += count;
    }
    return { line, quantity, damaged: reason === "defective" ? quantity : 0 };
  });
  const replacements = offers.map((offer) => ({
    ...offer,
    quantity: wanted.get(offer.sizeId) ?? 0,
  }));
  return { pieces, replacements: replacements.filter(({ quantity }) => quantity > 0) };
}
