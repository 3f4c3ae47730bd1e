import { allEvents, type BusEvent, subscribingTo } from "poshak/shared/runtime/bus";
import { Subject, type Subscription } from "rxjs";

export interface LateListener {
  /** What it subscribes to before it returns is caught up. It must not throw. */
  start(feed: Subject<BusEvent>): void;
  /** Gives the events that it has missed since it was last asked, oldest first. */
  takeMissed(): BusEvent[];
}

/** Lets a late listener hear what it missed and then all that follows, once each and in order. */
export function catchUp({ start, takeMissed }: LateListener): Subscription {
  const feed = new Subject<BusEvent>();
  const queue = takeMissed();
  let isBusy = true;

  function drain(): void {
    isBusy = true;
    for (let event = queue.shift(); event; event = queue.shift()) feed.next(event);
    isBusy = false;
  }

  const subscription = allEvents.subscribe((event) => {
    // A document that Back restores can have missed events since.
    queue.push(...takeMissed(), event);
    if (!isBusy) drain();
  });
  subscribingTo(feed, () => {
    start(feed);
    drain();
  });
  return subscription;
}
