import type { Poisha } from "poshak/shared/contracts/money";
import type { NewEntry } from "./ledger";
import { parcelNumber } from "./order-ids";
import type { Entry, Parcel } from "./tables";

const noteOn = (parcel: Parcel): string => `Parcel ${parcelNumber(parcel)}`;

/** The entry for money that a parcel's courier took at the door. */
export function collectedEntry(parcel: Parcel, amount: Poisha): NewEntry {
  const how = { method: parcel.courier ?? "", note: noteOn(parcel) };
  return { kind: "collected", amount, exchange: parcel.exchange, ...how };
}

/** What the ledger says was collected for one parcel, however it came to be entered. */
export function collectedFor(parcel: Parcel, parcels: Parcel[], ledger: Entry[]): Poisha {
  const isItsOwn = (entry: Entry): boolean => {
    const first = ledger.find(({ id }) => id === entry.reverses) ?? entry;
    // A reference is the number of a consignment that was delivered after it was called off.
    const isOfAnother = first.reference && first.reference !== parcel.consignment?.toLowerCase();
    return !isOfAnother && exchangeOf(first, parcels) === parcel.exchange;
  };
  return ledger
    .filter((entry) => entry.kind === "collected" && isItsOwn(entry))
    .reduce((total, { amount }) => total + amount, 0);
}

/** What an adjustment or a payment implied names no parcel, and is of the last one delivered. */
function exchangeOf(entry: Entry, parcels: Parcel[]): number {
  const wasDelivered = ({ deliveredIn }: Parcel): boolean =>
    deliveredIn !== null && deliveredIn <= (entry.step ?? 0);
  const parcel =
    parcels.find((one) => noteOn(one) === entry.note) ?? parcels.findLast(wasDelivered);
  return entry.exchange ?? parcel?.exchange ?? 0;
}
