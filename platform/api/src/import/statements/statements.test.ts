import { STATEMENTS_API } from "@poshak/admin-contracts/statements";
import { expect, test } from "vitest";
import { openPayouts } from "../../../test/payouts";
import { loadText } from "../../../test/statements";

const HEADER = "Tracking ID,Invoice,COD Amount,Delivery Charge,COD Charge,Payable";
const CLEAN = `${HEADER}\n70001234,1001,1280,60,12.80,1207.20\n70001235,1002,0,90,0,-90\n`;
const QUERY = {
  courier: "RedX",
  consignment: "Tracking ID",
  reference: "Invoice",
  collected: "COD Amount",
  deliveryFee: "Delivery Charge",
  cashFee: "COD Charge",
  net: "Payable",
};

test("a statement reads alike however it was saved", async () => {
  const shop = await openPayouts();
  const { payouts } = await loadText(shop.api, CLEAN, QUERY);
  const clean = await shop.see(payouts[0]!.id);
  expect(clean).toMatchObject({ collected: 1280, deliveryFees: 150, cashFees: 12.8, net: 1117.2 });
  const files = [
    `RedX statement,March\n\n${CLEAN}\nTotal (2 parcels),,1280,150,12.80,1117.20\nThank you,,,,,`,
    `${CLEAN},,1280,150,12.80,1117.20`,
    CLEAN.replace("1280", ""),
    `${CLEAN}Net payable:,,,,,1117.20`,
    `${HEADER}\n70001235,1002,,-90,-,(90)\n70001234,1001,"Tk 1,280",-60,(12.80),1207.2`,
    `${HEADER}\n৭০০০১২৩৪,১০০১,৳১২৮০,৬০,১২.৮০,১২০৭.২০\n৭০০০১২৩৫,১০০২,০,৯০,০,-৯০\nসর্বমোট,,১২৮০,,,`,
    CLEAN.replaceAll(",", ";").replaceAll(".", ",").toUpperCase(),
    CLEAN.replace("70001234,1001", '"70,001,234",1001.00').replace("1002", "#1002"),
    CLEAN.replace("70001234,1001", "70 001 234,1 001"),
  ];
  for (const file of files) {
    expect((await loadText(shop.api, file, QUERY)).payouts, file).toEqual([
      { ...payouts[0], added: 0 },
    ]);
    expect(await shop.see(clean.id), file).toEqual(clean);
  }
});

test("falls back on the order number where a spreadsheet rounded the consignment", async () => {
  const shop = await openPayouts();
  await shop.delivered();
  const report = await loadText(shop.api, CLEAN.replace("70001234", "7.00E+07"), QUERY);
  expect(report.warnings).toEqual([{ row: 2, message: expect.stringContaining("was rounded") }]);
  expect((await shop.see(report.payouts[0]!.id)).counts).toMatchObject({ matches: 1, unknown: 1 });
});

test("names what is wrong with a file, and loads none of it", async () => {
  const shop = await openPayouts();
  const cases: [string, object, string][] = [
    [CLEAN.replace("1280", "1.280"), {}, 'Row 2: "1.280" under "COD Amount" is ambiguous'],
    [
      CLEAN.replace(",90,", ",#REF!,"),
      {},
      'Row 3: "#REF!" under "Delivery Charge" is not an amount',
    ],
    [CLEAN.replace("1280", "1,280"), {}, "Row 2: it has 7 cells"],
    [CLEAN, { net: "COD Amount" }, "already chosen for “Collected”"],
    [CLEAN, { collected: "Cash" }, 'This file has no column "Cash"'],
    [CLEAN, { reference: "", payout: "Invoice", banked: 5 }, "This file has 2 payouts"],
    [HEADER, {}, "a header but no parcels"],
    [`${HEADER}\n${"1,1,1,1,1,1\n".repeat(10_001)}`, {}, "at most 10,000 rows"],
  ];
  for (const [file, query, cause] of cases) {
    await expect(loadText(shop.api, file, { ...QUERY, ...query })).rejects.toThrow(cause);
  }
  expect(await shop.api.db.selectFrom("payouts").select("id").execute()).toEqual([]);
});

test("a file that finds no parcel leaves the courier's columns as they were", async () => {
  const { api, delivered } = await openPayouts();
  await delivered();
  const kept = async () =>
    JSON.parse((await api.db.selectFrom("statementColumns").selectAll().execute())[0]!.columns);
  const other = { courier: "RedX", consignment: "Slip", collected: "Taken" };
  await loadText(api, CLEAN, QUERY);
  await loadText(api, "Slip,Taken\nP-9,500", other);
  expect(await kept()).toMatchObject({ collected: "COD Amount" });
  await loadText(api, "Slip,Taken\nC1001,1280", other);
  expect(await kept()).toEqual({ consignment: "Slip", collected: "Taken" });
});

test("guesses the columns, and then remembers the owner's by their headings", async () => {
  const { api, owner } = await openPayouts();
  async function send(path: string, query: object, text: string) {
    const payload = new FormData();
    payload.append("file", new Blob([text]), "statement.csv");
    const url = `${STATEMENTS_API}${path}?${new URLSearchParams({ ...query })}`;
    return (await api.app.inject({ method: "POST", url, headers: owner.headers, payload })).json();
  }
  const file = "Slip,Taken,Delivery fee\nA1,1280,60";
  expect(await send("/sample", { courier: "RedX" }, file)).toEqual({
    headings: ["Slip", "Taken", "Delivery fee"],
    sample: [["A1", "1280", "60"]],
    rows: 1,
    columns: { deliveryFee: "Delivery fee" },
    isRemembered: false,
  });
  const query = { courier: "RedX", consignment: "Slip", collected: "Taken", number: "r-7" };
  expect((await send("", query, file)).payouts).toMatchObject([{ reference: "R-7", lines: 1 }]);
  const moved = await send("/sample", { courier: " redx" }, "TAKEN,Delivery fee,Slip\n1280,60,A2");
  expect([moved.columns, moved.isRemembered]).toEqual([
    { consignment: "Slip", collected: "TAKEN" },
    true,
  ]);
});
