import { Slot } from "poshak/shared/runtime/slot";
import { createElement as h, use } from "react";
import { afterEach, expect, test, vi } from "vitest";
import { renderDocument } from "./render-document";

vi.mock("../early/start?inline-script", () => ({ default: "" }));
vi.mock("../early/hide-dismissed?inline-script", () => ({ default: "" }));
vi.mock("../blank/adopt-address?inline-script", () => ({ default: "" }));
afterEach(() => vi.useRealTimers());

const text = (words) => () => h("p", null, words);
const fail = () => {
  throw new Error("Broken");
};

function filler(name, slot, { view = text(`By ${name}`), loader, order = 0, offers } = {}) {
  const folder = `slots/${slot}`;
  return {
    name,
    slots: [slot],
    fillings: { [slot]: { order, load: "seen", server: true } },
    offers: offers && { [folder]: offers },
    code: { [`${folder}/view`]: { default: view }, [`${folder}/loader`]: loader && { loader } },
  };
}

function host(name, slot, frame = true) {
  const view = () => h("h1", null, name, h(Slot, { name: slot, params: { sku: "SH-1" } }));
  return {
    name,
    routes: [{ path: `/${name}`, page: "page", cache: true, frame, server: true }],
    offers: { "pages/page": [slot] },
    code: { "pages/page/view": { default: view } },
  };
}

/** Renders a page of a shop that has these remotes, beside the hosts at /shirt and /desk. */
async function render(url, ...fillers) {
  const parts = [
    { name: "shell", offers: { app: ["announcement"] } },
    host("shirt", "below"),
    host("desk", "tools", false),
    ...fillers,
  ];
  const releases = parts.map((part) => ({
    baseUrl: `/${part.name}/`,
    manifest: {
      release: "1",
      entry: "a.js",
      routes: [],
      slots: [],
      modules: {},
      files: {},
      ...part,
    },
  }));
  const result = await renderDocument(
    { url, origin: "http://shop.example", releases, skip: [], previewing: [], development: false },
    {
      api: async () => ({ status: 404, headers: {}, body: {} }),
      loadRemote: (name) => ({ modules: parts.find((part) => part.name === name).code }),
      readStyles: () => "",
      enter() {},
    },
  );
  const shown = [...result.html.matchAll(/<p>(By [^<]*)/g)].map(([, words]) => words);
  return { ...result, shown };
}

test("fillers go by order and then by name, and get the host's params", async () => {
  const loader = async ({ params }) => `data of ${params.sku}`;
  const view = ({ data, params }) => h("p", null, `By ${params.sku} with ${data}`);
  const { shown } = await render(
    "/shirt",
    filler("c", "below", { loader, view }),
    filler("b", "below"),
    filler("a", "below", { order: 2 }),
    filler("d", "below", { order: -1 }),
  );
  expect(shown).toEqual(["By d", "By b", "By SH-1 with data of SH-1", "By a"]);
});

test("a filler offers slots of its own, but never one that it is in", async () => {
  const offering = (words, name) => () => [h(text(words), { key: 1 }), h(Slot, { name, key: 2 })];
  const { shown, failures } = await render(
    "/shirt",
    filler("a", "below", { view: offering("By a", "inner"), offers: ["inner"] }),
    filler("b", "inner", { view: offering("By b", "below"), offers: ["below"] }),
  );
  expect([shown, failures]).toEqual([["By a", "By b"], []]);
});

test.each([
  ["view throws", { view: fail }],
  ["loader throws", { loader: fail }],
  ["data cannot be sent", { loader: () => 1n }],
  ["view never stops waiting", { view: () => use(new Promise(() => {})) }],
])("a filler whose %s leaves a sound page that can be cached", async (_, code) => {
  const result = await render("/shirt", filler("a", "below", code), filler("b", "below"));
  expect(result).toMatchObject({ status: 200, storage: "shared", shown: ["By b"] });
  expect(result.failures).toMatchObject([{ part: "a", slot: "below" }]);
});

test("a filler that keeps running out of time is left out for ten seconds", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "performance"] });
  const loader = vi.fn(() => {
    setImmediate(() => vi.advanceTimersByTime(1500));
    return new Promise(() => {});
  });
  const visit = () => render("/shirt", filler("slow", "below", { loader }));
  for (let count = 0; count < 5; count++) expect((await visit()).status).toBe(200);
  expect(loader).toHaveBeenCalledTimes(3);
  vi.advanceTimersByTime(10_000);
  expect((await visit()).failures).toMatchObject([{ part: "slow", excusable: true }]);
});

test("a filler reaches only the side of the frame on which its slot is offered", async () => {
  const fillers = [filler("eid", "announcement"), filler("ledger", "tools")];
  const [shop, office] = [await render("/shirt", ...fillers), await render("/desk", ...fillers)];
  expect([shop.shown, office.shown]).toEqual([["By eid"], ["By ledger"]]);
  expect(shop.html).not.toContain("ledger");
  expect(office.html).not.toContain("eid");
});
