import type { AdminOrder, AdminParcel } from "@poshak/admin-contracts/orders";
import type { ToCount } from "@poshak/admin-contracts/tracking";
import { taka } from "../orders/wording";

export const PROGRESS_NAMES: Record<string, string> = {
  booked: "Booked",
  "picked-up": "Picked up",
  "in-transit": "In transit",
  "out-for-delivery": "Out for delivery",
  delayed: "Delayed",
  delivered: "Delivered",
  "partly-delivered": "Delivered in part",
  "coming-back": "Coming back",
  back: "Handed back",
  lost: "Lost or damaged",
};

const OUTCOMES: Record<ToCount["outcome"], string> = {
  "partly-delivered": "the customer took only part of it",
  "coming-back": "it was refused or cancelled",
  back: "it was refused or cancelled",
  lost: "it is lost or damaged",
};

export function whatHappened(
  { outcome, collected }: ToCount,
  parcel: AdminParcel,
  { amountDue }: AdminOrder,
): string {
  const money = collected ? `, and that it collected ${taka(collected)}` : "";
  const isKnown = outcome === "partly-delivered" && collected !== null && amountDue > 0;
  const worth = isKnown ? ` Pieces worth ${taka(amountDue)} should come back.` : "";
  return `${parcel.courier} says that ${OUTCOMES[outcome]}${money}.${worth}`;
}
