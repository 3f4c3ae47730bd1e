// @vitest-environment happy-dom
import { act, cleanup, renderHook } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import { useFetched } from "./use-fetched";

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

/** The test decides when, and in which order, the calls end. */
function mount(first, options?, reactStrictMode = false) {
  const calls: any[] = [];
  const fetch = (key, signal) =>
    new Promise((resolve, reject) => {
      const answer = (value) => act(async () => resolve(value));
      const fail = (error) => act(async () => reject(error));
      calls.push({ key, signal, answer, fail });
    });
  const hook = renderHook(({ key }) => useFetched(key, fetch, options), {
    initialProps: { key: first },
    reactStrictMode,
  });
  return { ...hook, calls, ask: (key) => hook.rerender({ key }) };
}

test("a key is fetched once, however often an equal one is rendered", async () => {
  const { result, calls, ask } = mount({ page: 1 });
  expect(result.current).toMatchObject({ loading: true, failed: false });
  ask({ page: 1 });
  await calls[0].answer("one");
  expect(result.current).toMatchObject({ value: "one", loading: false });
  expect(calls.map(({ key }) => key)).toEqual([{ page: 1 }]);
});

test("the last answer stays until the next arrives", async () => {
  const { result, calls, ask } = mount("a");
  await calls[0].answer("A");
  ask("b");
  expect(result.current).toMatchObject({ value: "A", loading: true });
  await calls[1].answer("B");
  expect(result.current).toMatchObject({ value: "B", loading: false });
});

test.each(["answer", "fail"])("an overtaken call is aborted, and may %s unseen", async (end) => {
  const { result, calls, ask } = mount("a");
  ask("b");
  expect(calls.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  await calls[1].answer("B");
  await calls[0][end]("A");
  expect(result.current).toMatchObject({ value: "B", failed: false, loading: false });
});

test("an undefined key fetches nothing, and forgets what came before it", async () => {
  const { result, calls, ask } = mount("a");
  await calls[0].answer("A");
  ask("b");
  ask(undefined);
  await calls[1].answer("B");
  expect([result.current.value, result.current.loading]).toEqual([undefined, false]);
  expect(calls).toHaveLength(2);
  ask("c");
  expect(result.current.value).toBeUndefined();
});

test("a failure stays, with its error, until a retry has ended", async () => {
  const { result, calls } = mount("a");
  await calls[0].fail("down");
  expect(result.current).toMatchObject({ failed: true, error: "down", loading: false });

  const ended = vi.fn();
  await act(async () => void result.current.refetch().then(ended));
  expect(result.current).toMatchObject({ failed: true, loading: true });
  expect(ended).not.toHaveBeenCalled();
  await calls[1].answer("A");
  expect(ended).toHaveBeenCalled();
  expect(result.current).toMatchObject({ value: "A", failed: false, loading: false });
});

test("a retry from an earlier render asks for today's key, and overtakes its call", async () => {
  const { result, calls, ask } = mount("a");
  const { refetch } = result.current;
  ask("b");
  act(() => void refetch());
  await calls[2].answer("new");
  await calls[1].answer("old");
  expect([calls[2].key, result.current.value]).toEqual(["b", "new"]);
});

test("with a pause, only the key that stays is fetched", () => {
  vi.useFakeTimers();
  const { calls, ask, unmount } = mount("s", { pauseMs: 200 });
  act(() => vi.advanceTimersByTime(199));
  ask("sh");
  act(() => vi.advanceTimersByTime(200));
  ask("shi");
  unmount();
  vi.runAllTimers();
  expect(calls.map(({ key }) => key)).toEqual(["sh"]);
});

test("remembered keys are fetched once each, and keep their own answers", async () => {
  const { result, calls, ask } = mount("a", { remember: true });
  ask("b");
  await calls[0].answer("A");
  expect([result.current.value, result.current.loading]).toEqual([undefined, true]);
  ask("a");
  expect(result.current).toMatchObject({ value: "A", loading: false });
  ask("b");
  await calls[1].answer("B");
  expect(result.current.value).toBe("B");
  expect(calls).toHaveLength(2);
});

test.each([false, true])(
  "unmounting aborts the call, and mounting again makes another (remember: %s)",
  async (remember) => {
    const { result, calls } = mount("a", { remember }, true);
    expect(calls.map(({ signal }) => signal.aborted)).toEqual([true, false]);
    await calls[1].answer("A");
    expect(result.current.value).toBe("A");
  },
);
