import { type Poisha, toPoisha } from "poshak/shared/contracts/money";
import { type Promises, promisesOf } from "poshak/shared/contracts/promises";

/** The least Sub Total that is delivered free, or null if none is. */
export function freeFromOf(shop: { promises?: Promises | undefined }): Poisha | null {
  const { freeDeliveryFrom } = promisesOf(shop);
  return freeDeliveryFrom && toPoisha(freeDeliveryFrom);
}
