import { notFound, redirect } from "poshak/shared/page/loader";
import { afterEach, expect, test, vi } from "vitest";
import { Navigation } from "./navigation";

const FOLDER = "pages/any";
const screenWith = (outcome) => ({ kind: "page", areas: [{ folder: FOLDER, outcome }] });
const ready = (data) => ({ status: "ready", data });

afterEach(() => vi.unstubAllGlobals());

/** A tab at /men. `answer(n, result)` ends the nth load that it has started. */
function openTab() {
  const events = new EventTarget();
  const location = Object.assign(new URL("http://shop.example/men"), { assign: vi.fn() });
  vi.stubGlobal("window", { location });
  vi.stubGlobal("history", { state: null, pushState() {}, replaceState() {} });
  vi.stubGlobal("dispatchEvent", events.dispatchEvent.bind(events));
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));

  const answers = [];
  const load = () => new Map([[FOLDER, new Promise((resolve) => answers.push(resolve))]]);
  const loader = { plan: () => screenWith({ status: "waiting" }), load, open: load };
  const page = { pathname: "/men", search: "", locale: "en", screen: screenWith(ready("first")) };
  const navigation = new Navigation(page, loader);
  return {
    navigation,
    events,
    location,
    answer(index, result) {
      answers[index](result);
      return new Promise((resolve) => setImmediate(resolve));
    },
    shown() {
      const { location, screen, pending } = navigation.shown.value;
      return [location.pathname + location.search, screen.areas[0].outcome.data, pending];
    },
  };
}

test("a slow refresh is not drawn over the results of a later query", async () => {
  const { navigation, answer, shown } = openTab();
  void navigation.refresh();
  navigation.navigator.push("/men?category=2");
  await answer(1, ready("polos"));
  await answer(0, ready("everything"));
  expect(shown()).toEqual(["/men?category=2", "polos", false]);
});

test("a refresh is still drawn after a change of query that keeps the data", async () => {
  const { navigation, answer, shown } = openTab();
  void navigation.refresh();
  navigation.navigator.replace("/men?colour=Navy", { keepData: true });
  await answer(0, ready("fresh"));
  expect(shown()).toEqual(["/men?colour=Navy", "fresh", false]);
});

test("of two links tapped in turn the second wins, whichever answers first", async () => {
  const { navigation, answer, shown } = openTab();
  navigation.navigator.push("/cart");
  navigation.navigator.push("/help");
  await answer(0, ready("cart"));
  expect(shown()).toEqual(["/men", "first", true]);
  await answer(1, ready("help"));
  expect(shown()).toEqual(["/help", "help", false]);
});

test("a refresh that redirects does not undo a tap made meanwhile", async () => {
  const { navigation, answer, shown } = openTab();
  void navigation.refresh();
  navigation.navigator.push("/cart");
  await answer(0, redirect("/elsewhere"));
  await answer(1, ready("cart"));
  expect(shown()).toEqual(["/cart", "cart", false]);
});

test("a page restored by Back has stopped loading the document it left for", async () => {
  const { navigation, events, location, answer, shown } = openTab();
  navigation.navigator.push("/gone/SKU-1");
  await answer(0, notFound());
  expect(location.assign).toHaveBeenCalledWith("/gone/SKU-1");
  events.dispatchEvent(Object.assign(new Event("pageshow"), { persisted: true }));
  expect(shown()).toEqual(["/men", "first", false]);
});
