import { filter, type Observable, Subject } from "rxjs";

/** Everything that parts tell each other. Releases of different ages listen, so it only grows. */
export type BusEvent =
  /** The value under a storage key changed, in this tab or another. Null means all of them. */
  | { type: "stored"; key: string | null }
  /** The shopper logged out in this tab. */
  | { type: "logged-out" };

type EventOf<Type> = Extract<BusEvent, { type: Type }>;

const events = new Subject<BusEvent>();

export const bus = {
  publish(event: BusEvent): void {
    events.next(event);
  },

  on<Type extends BusEvent["type"]>(type: Type): Observable<EventOf<Type>> {
    return events.pipe(filter((event): event is EventOf<Type> => event.type === type));
  },
};
