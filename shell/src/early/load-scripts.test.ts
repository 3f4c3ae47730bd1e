// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from "vitest";
import { SCRIPTS_ID } from "./first-scripts";
import { markLive } from "./live-areas";
import { loadScripts } from "./load-scripts";
import { signal } from "./signals";

const PICTURE = '<img fetchpriority="high">';
const scripts = {
  run: [{ src: "/shell.js", integrity: "sha256-a" }],
  preload: [{ src: "/remoteEntry.js", integrity: "sha256-b" }],
};

/** Gives the elements meant for the head, which are kept out of it so that nothing is fetched. */
function open(body: string, decoded = new Promise<void>(() => {})) {
  vi.useFakeTimers();
  const added: any[] = [];
  vi.spyOn(document.head, "append").mockImplementation((element) => added.push(element));
  vi.spyOn(HTMLImageElement.prototype, "decode").mockReturnValue(decoded);
  vi.spyOn(document, "addEventListener");
  const data = `<script type="application/json" id="${SCRIPTS_ID}">${JSON.stringify(scripts)}</script>`;
  document.body.innerHTML = body + data;
  loadScripts();
  document.dispatchEvent(new Event("DOMContentLoaded"));
  return added;
}

afterEach(() => {
  for (const [type, listener] of vi.mocked(document.addEventListener).mock.calls) {
    document.removeEventListener(type, listener);
  }
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("a page with no main picture asks for its scripts at once, each with its hash", () => {
  const added = open("");
  expect(added.map((one) => [one.tagName, one.rel, one.integrity])).toEqual([
    ["SCRIPT", undefined, "sha256-a"],
    ["LINK", "preload", "sha256-b"],
  ]);
});

test.each([
  ["a touch", () => document.dispatchEvent(new Event("pointerdown"))],
  ["a key", () => document.dispatchEvent(new Event("keydown"))],
  ["the deadline", () => vi.advanceTimersByTime(2500)],
])("scripts wait for a picture that never comes, until %s, and load once", (_, happen) => {
  const added = open(PICTURE);
  expect(added).toEqual([]);
  expect(document.documentElement.hasAttribute("data-picture-first")).toBe(true);
  happen();
  expect(added).toHaveLength(2);
  expect(document.documentElement.hasAttribute("data-picture-first")).toBe(false);
  vi.runAllTimers();
  expect(added).toHaveLength(2);
});

test("scripts follow the picture's paint, long before the deadline", async () => {
  const added = open(PICTURE, Promise.resolve());
  await vi.advanceTimersByTimeAsync(0);
  expect(added).toEqual([]);
  await vi.advanceTimersByTimeAsync(50);
  expect(added).toHaveLength(2);
});

test("the shell is asked for when the picture has arrived, but not run before its paint", () => {
  const added = open(`<link as="image" fetchpriority="high">${PICTURE}`);
  document.querySelector("link")!.dispatchEvent(new Event("load"));
  expect(added.map((one) => [one.rel, one.getAttribute("href"), one.integrity])).toEqual([
    ["preload", "/shell.js", "sha256-a"],
  ]);
});

test.each([
  ["the page is live", () => markLive("page")],
  ["an area fails", () => signal("area-failed")],
  ["a script fails", ([shell]: Element[]) => shell!.dispatchEvent(new Event("error"))],
  ["a gallery scrolls", () => document.querySelector("p")!.dispatchEvent(new Event("scroll"))],
  ["the deadline", () => vi.advanceTimersByTime(4000)],
])("fonts and pictures out of sight wait until %s", (_, happen) => {
  const added = open('<div data-area="frame"><p data-area="page"></p></div>');
  markLive("frame");
  expect(document.documentElement.hasAttribute("data-scripts-first")).toBe(true);
  happen(added);
  expect(document.documentElement.hasAttribute("data-scripts-first")).toBe(false);
});
