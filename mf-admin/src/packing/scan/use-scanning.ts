import type { OrderChangeInput } from "@poshak/admin-contracts/order-changes";
import type { Scanned } from "@poshak/admin-contracts/packing";
import { isApiError } from "poshak/shared/api/api-error";
import { useRef, useState } from "react";
import { failureMessage } from "../../kit/admin-call";
import { forgetRequestKeys } from "../../kit/request-keys";
import { changeOrder } from "../../orders/order-calls";
import { lookUp } from "../calls";
import { isFreeToLeave, type Scan, verdictOf, withFound, withNew } from "./scans";
import { soundAlarm } from "./sound-alarm";

export interface Scanning {
  /** Newest first. */
  scans: Scan[];
  /** With `handOverTo`, a parcel that is free to leave does so, if that names its courier. */
  read(code: string, handOverTo?: (parcel: Scanned) => string | null): void;
  /** Picks one of the parcels that share a code. */
  choose(id: number, parcel: Scanned): void;
  handOver(id: number, parcel: Scanned, courier: string): Promise<void>;
  /** For a form, which shows the refusal if this rejects. */
  takeBack(id: number, parcel: Scanned, change: OrderChangeInput): Promise<void>;
}

export function useScanning(): Scanning {
  const [scans, setScans] = useState<Scan[]>([]);
  const lastId = useRef(0);
  const queue = useRef(Promise.resolve());

  /** A scanner is faster than the shop. In turn, a second scan finds what the first one did. */
  function inTurn(work: () => Promise<void>): Promise<void> {
    queue.current = queue.current.then(work);
    return queue.current;
  }

  function update(id: number, change: Partial<Scan>): void {
    setScans((all) => all.map((scan) => (scan.id === id ? { ...scan, ...change } : scan)));
  }

  function fail(id: number, error: unknown): void {
    update(id, { failure: failureMessage(error) });
    soundAlarm();
  }

  /** The parcel as it is now or, if the shop cannot be reached, as it was. */
  async function reread(id: number, parcel: Scanned): Promise<Scanned> {
    const { number } = parcel.label;
    const found = await lookUp(number).catch(() => []);
    const fresh = found.find(({ label }) => label.number === number);
    if (fresh) update(id, { found: [fresh] });
    return fresh ?? parcel;
  }

  async function ship(id: number, parcel: Scanned, courier: string): Promise<void> {
    const { order, exchange, label } = parcel;
    // The shop supplies a booking's courier and number, so one called off meanwhile is refused.
    const unbooked = label.courier === null ? { courier } : {};
    try {
      const saved = await changeOrder(order, { action: "ship", exchange, ...unbooked });
      const shipped: Scanned = {
        ...parcel,
        order: saved,
        state: "Shipped",
        label: { ...label, courier },
      };
      update(id, { found: [shipped], done: "Handed over", failure: undefined });
    } catch (error) {
      // The reply may have been lost, or a colleague may have scanned it too.
      if ((await reread(id, parcel)).state !== "Shipped") return fail(id, error);
      forgetRequestKeys();
      update(id, { done: "Handed over", failure: undefined });
    }
  }

  return {
    scans,
    read(code, handOverTo) {
      const id = ++lastId.current;
      setScans((all) => withNew(all, { id, code }));
      inTurn(async () => {
        const found = await lookUp(code).catch((error: unknown) => fail(id, error));
        if (!found) return;
        setScans((all) => withFound(all, id, found));
        const parcel = found.length === 1 ? found[0] : undefined;
        const courier = parcel && isFreeToLeave(parcel) && handOverTo?.(parcel);
        if (courier) return ship(id, parcel, courier);
        const staysBehind = handOverTo && parcel?.state !== "Shipped";
        if (staysBehind || verdictOf({ id, code, found }).tone === "danger") soundAlarm();
      });
    },
    choose: (id, parcel) => setScans((all) => withFound(all, id, [parcel])),
    handOver: (id, parcel, courier) => inTurn(() => ship(id, parcel, courier)),
    async takeBack(id, parcel, change) {
      try {
        await changeOrder(parcel.order, change);
      } catch (error) {
        // After a lost reply the form stays as it is, and sending it again gets the first answer.
        const code = isApiError(error) && error.problem?.code;
        if (code === "order-changed" || code === "key-reused") await reread(id, parcel);
        throw error;
      }
      await reread(id, parcel);
      update(id, { done: "Taken back", isRepeat: false, failure: undefined });
    },
  };
}
