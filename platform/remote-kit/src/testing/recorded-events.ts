import { allEvents, type BusEvent } from "poshak/shared/runtime/bus";
import type { Subscription } from "rxjs";

interface Recording {
  events: BusEvent[];
  /** What ends with the test. */
  subscription: Subscription;
}

let recording: Recording | undefined;

/** Records the running test's events, other than changes to storage. */
export function recordEvents(): Subscription {
  const events: BusEvent[] = [];
  const subscription = allEvents.subscribe((event) => {
    if (event.type !== "stored") events.push(event);
  });
  recording = { events, subscription };
  return subscription;
}

export function currentRecording(): Recording {
  if (!recording) throw new Error("Events are recorded only inside a test in a .test.tsx file.");
  return recording;
}
