// @vitest-environment happy-dom
import { PageContext } from "poshak/shared/runtime/page-context";
import { session } from "poshak/shared/runtime/session";
import { act, createElement as h } from "react";
import { createRoot } from "react-dom/client";
import { Router } from "react-router-dom";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { placesOf } from "../place";
import { FillerLoads } from "./filler-loads";
import { useLoaded } from "./use-loaded";

beforeEach(() => {
  vi.stubGlobal("IS_REACT_ACT_ENVIRONMENT", true);
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  localStorage.clear();
});

const Filler = (props) => useLoaded(props, true)?.outcome.data;

/** An awake filler whose loader ends when the test answers it. */
function openFiller() {
  const [calls, awaited] = [[], []];
  const remotes = { load: () => new Promise((resolve) => calls.push(resolve)) };
  const loads = new FillerLoads({ remotes, report() {} }, awaited);
  const element = document.createElement("div");
  const root = createRoot(element);
  onTestFinished(() => act(() => root.unmount()));
  return {
    text: () => element.textContent,
    answer: (call, data) => act(async () => calls[call]({ status: "ready", data })),
    reload: () => act(async () => void loads.reload()),
    /** Says whether the move would wait for the filler. */
    async moveTo(location, params = {}) {
      const [place] = placesOf({ slot: [{ part: "points" }] }, { name: "slot", params });
      const tree = h(Router, { location, navigator: {} }, h(Filler, { place, loads }));
      awaited.length = 0;
      await act(async () => root.render(h(PageContext, { value: { locale: "en" } }, tree)));
      return awaited.length > 0;
    },
  };
}

const runOutOfTime = () => act(() => vi.advanceTimersByTimeAsync(1500));

test("a reload is shown though the address changes meanwhile", async () => {
  const { moveTo, answer, reload, text } = openFiller();
  await moveTo("/a");
  await answer(0, "10 points");
  await reload();
  await moveTo("/b");
  await answer(1, "20 points");
  expect(text()).toBe("20 points");
});

test("of two reloads the later counts, whichever ends first", async () => {
  const { moveTo, answer, reload, text } = openFiller();
  await moveTo("/a");
  await answer(0, "10 points");
  await reload();
  await reload();
  await answer(2, "30 points");
  await answer(1, "20 points");
  expect(text()).toBe("30 points");
});

test("an answer for parameters that are gone is never shown", async () => {
  const { moveTo, answer, text } = openFiller();
  await moveTo("/a", { sku: "A" });
  await answer(0, "For A");
  await act(() => vi.advanceTimersByTimeAsync(5000));
  await moveTo("/a", { sku: "B" });
  await moveTo("/a", { sku: "A" });
  await answer(1, "For B");
  expect(text()).toBe("For A");
});

test("a filler that stays on every page holds up no move while its loader hangs", async () => {
  const { moveTo, answer } = openFiller();
  await moveTo("/a");
  await answer(0, "For anyone");
  act(() => session.login({ USER_ID: 7 }));
  expect(await moveTo("/b")).toBe(false);
});

test("moves stop waiting for a filler that keeps being late, until it is on time", async () => {
  const { moveTo, answer } = openFiller();
  const waited = [];
  for (const sku of ["A", "B", "C"]) {
    waited.push(await moveTo(`/${sku}`, { sku }));
    await runOutOfTime();
  }
  waited.push(await moveTo("/D", { sku: "D" }));
  await answer(3, "For D");
  waited.push(await moveTo("/E", { sku: "E" }));
  expect(waited).toEqual([true, true, false, false, true]);
});
