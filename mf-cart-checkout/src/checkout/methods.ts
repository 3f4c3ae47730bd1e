import { onlineMethods } from "poshak/shared/contracts/online-methods";
import type { OnlineMethod, Shop } from "poshak/shared/contracts/shop";
import type { Messages } from "../messages/en";

const FLOWS = ["hosted", "card"] as const;
export type Flow = (typeof FLOWS)[number];

export type OfferedMethod = OnlineMethod & { flow: Flow };

/** The shop's online methods, on or off, but for any whose flow is newer than this remote. */
export function offeredMethods(shop: Shop): OfferedMethod[] {
  return onlineMethods(shop).filter((method): method is OfferedMethod =>
    FLOWS.some((flow) => flow === method.flow),
  );
}

export function isMethodOn(method: string, shop: Shop): boolean {
  return method === "cod" || offeredMethods(shop).some(({ id, on }) => id === method && on);
}

/** Why a method that is off cannot be chosen. When two are off, it names both. */
export function unavailableMessage(
  method: OnlineMethod,
  shop: Shop,
  t: Messages["methods"],
): string {
  const [first, second, third] = offeredMethods(shop).filter(({ on }) => !on);
  return first && second && !third ? t.bothOff(first.name, second.name) : t.oneOff(method.name);
}
