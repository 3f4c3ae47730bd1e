import { expect, test } from "vitest";
import { arrange } from "./arrange";

const filledBy = (...parts: string[]) =>
  parts.map((part) => ({ part, load: "never" as const, server: true }));

const RELEASED = {
  "home-video": filledBy("mf-content", "films"),
  "home-new-arrival": filledBy("mf-catalog"),
  "home-why-us": filledBy("mf-content", "awards"),
  "home-blocks": filledBy("quiz", "points", "stores"),
};
const SLOTS = {
  ...RELEASED,
  "home-content-block": filledBy("mf-content"),
  "home-catalog-block": filledBy("mf-catalog"),
};

const HOME = {
  title: "",
  description: "",
  image: "",
  placed: ["points", "stores", "removed"],
  blocks: [
    { id: "a", kind: "hero", video: "/a.mp4" },
    { id: "b", kind: "filler", part: "points" },
    { id: "c", kind: "filler", part: "removed" },
    { id: "d", kind: "of-a-newer-api" },
    { id: "e", kind: "products" },
    { id: "f", kind: "story" },
  ],
};

const drawn = (slots: Parameters<typeof arrange>[1]) =>
  arrange(HOME, slots).rows.flatMap((row: any) =>
    row.slot.fillers.map(({ part, load }: any) => `${row.slot.name} ${part} ${load}`),
  );

test("other teams' fillers stand where they are placed, or else around the blocks", () => {
  expect(drawn(SLOTS)).toEqual([
    "home-content-block mf-content seen",
    "home-video films never",
    "home-blocks points never",
    "home-catalog-block mf-catalog touched",
    "home-content-block mf-content never",
    "home-why-us awards never",
    "home-blocks quiz never",
  ]);
});

test("a remote that cannot draw blocks keeps its fillers, where its blocks would be", () => {
  expect(drawn({ ...RELEASED, "home-content-block": filledBy("mf-content") })).toEqual([
    "home-content-block mf-content seen",
    "home-video films never",
    "home-blocks points never",
    "home-new-arrival mf-catalog never",
    "home-content-block mf-content never",
    "home-why-us awards never",
    "home-blocks quiz never",
  ]);
});
