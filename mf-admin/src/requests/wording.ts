import type { AdminRequest } from "@poshak/admin-contracts/order-requests";
import type { AskedPieces } from "poshak/shared/contracts/order-requests";

export function howTheyHear({ order }: AdminRequest): string {
  return order.hasEmail
    ? "The customer is told by e-mail, and on the tracking page."
    : `The customer gave no e-mail address, so only the tracking page tells them. Call ${order.phone}.`;
}

/** Why the wanted pieces cannot be sent now, if they cannot. A request reserves nothing. */
export function shortage(request: AdminRequest, { wanted }: AskedPieces): string | undefined {
  const offer = request.offers.find(({ sizeId }) => sizeId === wanted.sizeId);
  if (!offer) return "No longer on sale";
  const alike = request.pieces.filter((pieces) => pieces.wanted.sizeId === wanted.sizeId);
  if (offer.stock >= alike.reduce((sum, { quantity }) => sum + quantity, 0)) return undefined;
  return offer.stock === 0 ? "Sold out" : `Only ${offer.stock} in stock`;
}
