import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SteppedClock } from "./stepped-clock";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("it keeps real time while both threads have their turns", async () => {
  const clock = new SteppedClock(async () => {});
  const [due, cancelled, afterStop] = [vi.fn(), vi.fn(), vi.fn()];
  clock.after(1500, due);
  clock.after(1000, cancelled)();
  clock.after(2000, afterStop);
  await vi.advanceTimersByTimeAsync(1499);
  expect(due).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(due).toHaveBeenCalledOnce();

  clock.stop();
  await vi.advanceTimersByTimeAsync(5000);
  expect([cancelled.mock.calls, afterStop.mock.calls, vi.getTimerCount()]).toEqual([[], [], 0]);
});

test("a stall of a minute costs a render a fifth of a second", async () => {
  const stall = new Promise<void>((resolve) => setTimeout(resolve, 60_000));
  const clock = new SteppedClock(() => stall);
  const ring = vi.fn();
  clock.after(1500, ring);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(clock.now()).toBe(200);
  await vi.advanceTimersByTimeAsync(1250);
  expect(ring).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(50);
  expect(ring).toHaveBeenCalledOnce();
});
