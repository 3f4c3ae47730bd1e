// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { pendingIntents, storeIntent } from "../early/intent-queue";
import { IntentRunner } from "./intent-runner";

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const store = (part: string, name: string, shows: any = { bag: true }) =>
  storeIntent({ part, name, data: {}, shows });
const pending = () => pendingIntents().map(({ name }) => name);

function runnerWith(apply = (_name: string): unknown => undefined, onLoad = () => {}) {
  const applied: string[] = [];
  const failed = vi.fn();
  const runner = new IntentRunner({
    knows: ({ part }) => part !== "unknown",
    async load({ name }) {
      onLoad();
      return async () => {
        await apply(name);
        applied.push(name);
      };
    },
    removed: () => {},
    failed,
  });
  return { runner, applied, failed };
}

test("intents are applied once and in order, and an unknown one is left", async () => {
  store("unknown", "later");
  for (const name of "abcdef") store("catalog", name);
  const { runner, applied } = runnerWith();
  await Promise.all([runner.run(), runner.run()]);
  expect([applied.join(""), pending()]).toEqual(["abcdef", ["later"]]);
});

test("a failure holds up only its own part, is told once, and is tried again", async () => {
  store("content", "first");
  store("content", "second");
  store("catalog", "other");
  let isDown = true;
  const { runner, applied, failed } = runnerWith(
    (name) => name === "first" && isDown && Promise.reject(new Error("No answer")),
  );
  await runner.run();
  await runner.run();
  expect([applied, pending()]).toEqual([["other"], ["first", "second"]]);
  expect(failed).toHaveBeenCalledOnce();
  isDown = false;
  await vi.advanceTimersByTimeAsync(15_000);
  expect([applied, pending()]).toEqual([["other", "first", "second"], []]);
});

test("a page does not wait for a form to be sent", async () => {
  store("content", "message", { notice: "Sending" });
  await runnerWith(() => new Promise(() => {})).runner.run();
  expect(pending()).toEqual(["message"]);
});

test("an intent that a logout erases while its code loads is not applied", async () => {
  store("catalog", "add");
  const { runner, applied } = runnerWith(undefined, () => localStorage.clear());
  await runner.run();
  expect(applied).toEqual([]);
});

test("a hidden tab applies nothing", async () => {
  vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  store("catalog", "add");
  await runnerWith().runner.run();
  expect(pending()).toEqual(["add"]);
});
