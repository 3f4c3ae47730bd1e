import { newBlock } from "@poshak/admin-contracts/new-block";
import { expect, test } from "vitest";
import { whyAbsent } from "./describe-block";

const NOW = Date.UTC(2026, 2, 10, 6);
const HOUR = 3_600_000;
const sale = (id, startsAt, endsAt) => ({ id, name: "Eid", hasProducts: true, startsAt, endsAt });
const sources = {
  isDemo: false,
  hasProducts: true,
  hasReviews: false,
  section: [{ id: 1, name: "New Arrival", hasProducts: false }],
  category: [{ id: 1, name: "KIDS / Frocks", hasProducts: true }],
  sale: [sale(1, NOW - HOUR, NOW), sale(2, NOW + HOUR, NOW + 2 * HOUR), sale(3, NOW, NOW + 1)],
  promises: ["cash"],
  fillers: ["mf-points"],
};
const row = (kind, id) => newBlock("products", "row", { source: { kind, id } });

test.each([
  [undefined, row("sale", 3)],
  ["Its sale has ended", row("sale", 1)],
  ["Its sale starts 10 Mar 2026, 1:00 pm", row("sale", 2)],
  ["Its section has no product on sale", row("section", 1)],
  ["Its category has been deleted", row("category", 9)],
  ["Ended 10 Mar 2026, 12:00 pm", { ...row("category", 1), endsAt: NOW }],
  [undefined, { ...row("category", 1), startsAt: NOW }],
  ["Needs two categories with products", newBlock("categories", "tiles")],
  ["Has no promise that the shop makes", newBlock("promises", "p", { standard: ["returns"] })],
  [undefined, newBlock("filler", "f", { part: "mf-points" })],
  ["Its team has withdrawn it", newBlock("filler", "f", { part: "mf-gone" })],
])("why a block is not shown: %s", (reason, block) => {
  expect(whyAbsent(block, sources, NOW)).toBe(reason);
});
