import { CAMPAIGN_COSTS } from "@poshak/admin-contracts/campaign-costs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { jobEnded, PRODUCTS, saveCosts, storedCosts, upload } from "../../test/costs";
import { operationsOf, requestsFor } from "../../test/fuzz/requests";
import type { Hints } from "../../test/fuzz/values";
import { ADMIN, back, openOrderDesk, TO_DELIVERED } from "../../test/order-desk";
import { placeOrder } from "../../test/shopping";
import { signIn } from "../../test/sign-in";

const COST = 917.43;
/** In taka or poisha, for one piece or two. Not inside a longer number, such as a time, or an id. */
const TELL_TALE = /(?<![\da-f])(917\.?43|1,?834\.?86)(?![\da-f])|"(unitCost|cost)":\d/i;
const JOBS = `${ADMIN}/import-jobs`;
const costList = (cost: unknown) => `Name,Price,Cost\nOxford Shirt,1200,${cost}`;

/** The cost is in a product, an import's report and errors, orders, a ledger and a campaign. */
async function shopWithCosts() {
  const { api, staff, shirt, change } = await openOrderDesk();
  const owner = await signIn(api);
  await saveCosts(owner, shirt.id, { M: 1, L: 1 });
  await jobEnded(owner, (await upload(api, owner, "imports", costList(COST))).json().id);

  const faulty = costList(`${COST} or so`);
  const { id } = (await owner.post(JOBS, { fileName: "a.csv", bytes: faulty.length })).json();
  const payload = new FormData();
  payload.set("file", new Blob([faulty]));
  const url = `${JOBS}/${id}/pieces/0`;
  await api.app.inject({ method: "PUT", url, headers: owner.headers, payload });
  await owner.post(`${JOBS}/${id}/check`);
  await jobEnded(owner, id);

  const order = await placeOrder(api, [shirt.line("M", 2), shirt.line("L")]);
  const lines = [{ sizeId: shirt.sizeId("M"), quantity: 2 }];
  const delivered = await change(order, { action: "edit", lines }, ...TO_DELIVERED);
  const replacements = [{ sizeId: shirt.sizeId("L"), quantity: 1 }];
  await change(order, { action: "return", returned: [back(delivered)], replacements });
  await owner.post(CAMPAIGN_COSTS, { firstDay: "2026-03-10", amount: COST });

  const hints: Hints = [
    [/order_?(id|no)$|^publicId$/i, [order.publicId]],
    [/tracking/i, [order.trackingId]],
    [/^skus?$/i, [shirt.sku]],
    [/^menu/i, ["MEN"]],
    [/categor/i, ["Shirts"]],
    [/^(q|search|keyword)/i, ["shirt"]],
    [/phone/i, [order.phone]],
    [/^(from|to)$/, ["2026-03-10"]],
  ];
  return { api, owner, staff, hints };
}

test("no GET tells the public or staff a cost, and no letter does", async () => {
  const { api, owner, staff, hints } = await shopWithCosts();
  const operations = operationsOf((await api.app.inject("/api/openapi.json")).json());
  const reads = operations.filter(({ method }) => method === "GET");
  const told = { public: new Set<string>(), staff: new Set<string>(), owner: new Set<string>() };
  const answered = new Set<string>();
  for (const [seed, operation] of reads.entries()) {
    const { path } = operation;
    const plain = ["1", "2"].map((id) => path.replace(/\{\w+\}/g, id));
    const varied = fc.sample(requestsFor(operation, hints), { seed, numRuns: 8 });
    for (const url of new Set([...plain, ...varied.map((request) => request.url)])) {
      for (const [who, headers] of [
        ["public", {}],
        ["staff", staff.headers],
        ["owner", owner.headers],
      ] as const) {
        const reply = await api.app.inject({ url, headers });
        if (TELL_TALE.test(reply.body)) told[who].add(path);
        if (reply.statusCode < 400) answered.add(path);
      }
    }
  }

  expect([...told.public, ...told.staff]).toEqual([]);
  expect([...told.owner]).toEqual(
    expect.arrayContaining([
      `${PRODUCTS}/{id}`,
      `${PRODUCTS}.csv`,
      `${ADMIN}/imports/{id}/report`,
      JOBS,
      CAMPAIGN_COSTS,
    ]),
  );
  expect(answered.size / reads.length, "calls that gave a real answer").toBeGreaterThan(0.8);

  const letters = await api.db.selectFrom("mails").selectAll().execute();
  expect(letters.length).toBeGreaterThan(0);
  expect(JSON.stringify(letters) + api.logs.join()).not.toMatch(TELL_TALE);
}, 120_000);

test("staff can neither use a cost column nor take over an owner's file that may have one", async () => {
  const { api, staff, shirt } = await openOrderDesk();
  const owner = await signIn(api);
  await saveCosts(owner, shirt.id, { M: COST, L: COST });

  const started = await upload(api, staff, "imports", costList(5), { withCosts: true });
  await jobEnded(staff, started.json().id);
  const report = (await staff.get(`${ADMIN}/imports/${started.json().id}/report`)).json();
  expect(report.warnings).toContainEqual({ row: 1, message: 'The column "Cost" is not used.' });
  expect(await storedCosts(api)).toEqual([`M ${COST}`, `L ${COST}`]);
  expect((await staff.get(`${ADMIN}/imports/template.csv`)).body).not.toContain("Cost");

  const { id } = (await owner.post(JOBS, { fileName: "a.csv", bytes: 9 })).json();
  const tries = [
    await staff.put(`${JOBS}/${id}/pieces/0`),
    await staff.post(`${JOBS}/${id}/check`),
    await staff.post(`${JOBS}/${id}/start`, {}),
    await staff.delete(`${JOBS}/${id}`),
  ];
  expect(tries.map((reply) => reply.statusCode)).toEqual([403, 403, 403, 403]);

  const plain = (await upload(api, owner, "imports", "Name,Price\nCap,300")).json();
  await jobEnded(owner, plain.id);
  expect((await staff.get(`${ADMIN}/imports/${plain.id}/report`)).json().created).toBe(1);
}, 120_000);
