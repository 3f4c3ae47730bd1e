// @vitest-environment happy-dom
import { expect, onTestFinished, test, vi } from "vitest";
import { markLive } from "../early/live-areas";
import { signal } from "../early/signals";

test.each([
  ["is live", () => markLive("pages/club")],
  ["has failed", () => signal("area-failed")],
])("what can wait goes on once the page %s", async (_how, settle) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  document.body.innerHTML = '<div data-area="frame"><div data-area="pages/club"></div></div>';
  vi.resetModules();
  const goOn = vi.fn();
  void (await import("./page-live")).pageLive.then(goOn);

  markLive("frame");
  await vi.advanceTimersByTimeAsync(0);
  expect(goOn).not.toHaveBeenCalled();
  settle();
  await vi.advanceTimersByTimeAsync(0);
  expect(goOn).toHaveBeenCalled();
});
