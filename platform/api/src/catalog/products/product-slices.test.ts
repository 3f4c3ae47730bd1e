import { expect, test } from "vitest";
import { importFile } from "../../../test/importing";
import { startApi } from "../../../test/start-api";
import { planImport } from "../../import/plan-import";
import { runImport } from "../../import/run-import";
import { productSlices } from "./product-slices";

const sizes = Array.from({ length: 600 }, (_, size) => `Ring,${size},100,`);
const FILE = ["Name,Size,Price,Description", "Tee,M,1,", "Polo,M,1,", ...sizes, "Cap,M,1,"].join(
  "\n",
);

test("a product with very many sizes has a slice to itself, and others run in between", async () => {
  const api = await startApi();
  await importFile(api, FILE);
  const seen: unknown[] = [];
  for await (const ids of productSlices(api.db, [1, 2, 3, 4])) {
    seen.push(ids);
    setImmediate(() => seen.push("a turn"));
  }
  expect(seen).toEqual([[1, 2], "a turn", [3], "a turn", [4]]);
});

test("an import saves alone what is heavy in the file, or only in the shop", async () => {
  const api = await startApi();
  await importFile(api, FILE);
  const prices = `Name,Price,Description\nTee,2,\nRing,2,\nPolo,2,\nCap,2,\nBelt,2,${"x".repeat(150_000)}`;
  const plan = await planImport(api, Buffer.from(prices), { defaultStock: 0 });
  const saved: number[] = [];
  await runImport(api, plan, { onSaved: (count) => void saved.push(count) });
  expect(saved).toEqual([1, 2, 4, 5]);
});
