import { NO_CHART } from "@poshak/admin-contracts/size-chart";
import { expect, test } from "vitest";
import { browse } from "../../../test/browse";
import { exported, importFile } from "../../../test/importing";
import { signIn } from "../../../test/sign-in";
import { startApi } from "../../../test/start-api";

const ADMIN = "/api/v1/admin";
const byAge = {
  unit: "cm",
  measurements: [
    {
      type: "Height: standing",
      values: [
        { size: "2-3Y", value: { from: 92, to: 98 } },
        { size: "4; 5Y", value: 110.5 },
        { size: "Free size", value: "Fits = all" },
      ],
    },
  ],
  note: "Between sizes?\nTake the larger.",
  noteBn: "বড়টি নিন",
};
const chest = (value: number) => ({
  ...NO_CHART,
  measurements: [{ type: "Chest", values: [{ size: "M", value }] }],
});

async function openShop() {
  const api = await startApi();
  const staff = await signIn(api, "staff");
  const shopper = browse(api);
  const idOf = async (name: string) =>
    (await staff.get(`${ADMIN}/menus`)).json()[0].categories.find((one: any) => one.name === name)
      .id;
  const setChart = async (name: string, sizeChart: unknown, base?: unknown) =>
    staff.put(`${ADMIN}/categories/${await idOf(name)}/size-chart`, { sizeChart, base });
  /** The measurements that each product's page shows. */
  const shown = (...skus: string[]) =>
    Promise.all(
      skus.map(async (sku) =>
        (await shopper.detail(sku)).measurementTypes.map(({ Type }: any) => Type).join(),
      ),
    );
  return { api, staff, shopper, idOf, setChart, shown };
}

async function stockedShop() {
  const shop = await openShop();
  const { shopper, setChart } = shop;
  await shopper.save({ sku: "FROCK", name: "Frock", category: "Frocks" });
  await shopper.save({ sku: "OWN", name: "Own", category: "Frocks", sizeChart: chest(20) });
  await shopper.save({ sku: "SAREE", name: "Saree", category: "Sarees" });
  await setChart("Frocks", byAge);
  return shop;
}
const SKUS = ["FROCK", "OWN", "SAREE"];
const SHOWN = ["Height: standing", "Chest", ""];

test("a product shows its own chart, or else its category's, or else none", async () => {
  const { shopper, setChart, shown } = await stockedShop();
  expect(await shown(...SKUS)).toEqual(SHOWN);
  const frock = await shopper.detail("FROCK");
  expect(frock.measurementTypes[0].measurements).toEqual([
    { size: "2-3Y", measure: "36.2–38.6", centimetres: "92–98" },
    { size: "4; 5Y", measure: 43.5, centimetres: 110.5 },
    { size: "Free size", measure: "Fits = all", centimetres: "Fits = all" },
  ]);
  expect(frock).toMatchObject({ measurementNote: byAge.note, measurementNoteBn: byAge.noteBn });
  await setChart("Frocks", NO_CHART);
  expect(await shown(...SKUS)).toEqual(["", "Chest", ""]);
});

test("a product can show no chart though its category has one, also after an export", async () => {
  const [first, second] = [await stockedShop(), await openShop()];
  for (const [sku, hidden] of Object.entries({ BAND: true, GOWN: false })) {
    const sizeChart = { ...NO_CHART, hidden };
    await first.shopper.save({ sku, name: sku, category: "Frocks", sizeChart });
  }
  await importFile(second.api, await exported(first.api));
  for (const { shown } of [first, second]) {
    expect(await shown("BAND", "GOWN")).toEqual(["", "Height: standing"]);
  }
});

test("what a chart measures reaches shoppers, also after an export", async () => {
  const [first, second] = [await stockedShop(), await openShop()];
  await first.setChart("Frocks", { ...chest(20), basis: "flat" });
  await importFile(second.api, await exported(first.api));
  for (const { shopper } of [first, second]) {
    expect((await shopper.detail("FROCK")).measurementBasis).toBe("flat");
  }
});

test("a save over a colleague's chart is refused, and a repeat is not", async () => {
  const { setChart } = await stockedShop();
  expect((await setChart("Frocks", chest(1), null)).json().code).toBe("changed-meanwhile");
  for (const _ of [1, 2]) expect((await setChart("Frocks", chest(1), byAge)).statusCode).toBe(204);
  expect((await setChart("Frocks", chest(-1))).statusCode).toBe(400);
});

test("a merge of categories changes no product's chart", async () => {
  const { staff, idOf, shown } = await stockedShop();
  await staff.delete(`${ADMIN}/categories/${await idOf("Frocks")}?moveTo=${await idOf("Sarees")}`);
  expect(await shown(...SKUS)).toEqual(SHOWN);
});

test("a caller that knows only `measurements` edits a chart and loses none of the rest", async () => {
  const { staff, shopper } = await openShop();
  const path = `${ADMIN}/products/${(await shopper.save({ sizeChart: byAge as never })).id}`;
  const { sizeChart: _, ...older } = (await staff.get(path)).json();
  const unedited = (await staff.put(path, older)).json();
  expect(unedited.sizeChart).toEqual(byAge);

  unedited.measurements[0].values[1].inches = 50;
  const edited = structuredClone(byAge);
  edited.measurements[0]!.values[1]!.value = 127;
  expect((await staff.put(path, unedited)).json().sizeChart).toEqual(edited);
});

test("an export carries every chart to another shop, and a stale one undoes no edit", async () => {
  const [first, second] = [await stockedShop(), await openShop()];
  const file = await exported(first.api);
  await importFile(second.api, file);
  expect(await second.shown(...SKUS)).toEqual(SHOWN);
  expect((await second.staff.get(`${ADMIN}/menus`)).json()[0].categories[0].sizeChart).toEqual(
    byAge,
  );

  await first.setChart("Frocks", chest(30));
  expect((await importFile(first.api, file)).changes).toEqual([]);
  expect(await first.shown("FROCK")).toEqual(["Chest"]);
});

test("an import loses no chart by moving a product, or by meeting another", async () => {
  const { api, shown } = await stockedShop();
  const rows = ["Frock,1000,FROCK,Party,", "Gown,1000,GOWN,Frocks,Length: S=30-32"];
  await importFile(api, ["Name,Price,SKU,Category,Category measurements", ...rows].join("\n"));
  expect(await shown("FROCK", "GOWN")).toEqual(["Height: standing", "Length"]);
});
