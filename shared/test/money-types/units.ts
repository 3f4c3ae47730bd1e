import { type Poisha, toPoisha, toTaka } from "../../src/contracts/money";
import type { Tracking } from "../../src/core-calls/orders";
import { formatMoney } from "../../src/text/money";

declare const tracking: Tracking;
declare const plain: number;

export const accepted: Poisha[] = [100, plain, toPoisha(tracking.TotalAmount)];
formatMoney(plain, "en");

// @ts-expect-error: the wire's amounts are taka.
formatMoney(tracking.TotalAmount, "en");
// @ts-expect-error: it has just become taka.
formatMoney(toTaka(100), "en");
// @ts-expect-error: it is poisha already.
toPoisha(toPoisha(1));
