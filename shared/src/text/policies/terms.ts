import type { Promises } from "../../contracts/promises";

/** The promises, with the words in which a standard policy states each. */
export interface Terms extends Promises {
  within(days: "dhakaDays" | "outsideDays" | "returnDays"): string;
  returnPromise: string;
  freeDeliveryPromise: string;
}
