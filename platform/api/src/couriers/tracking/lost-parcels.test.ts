import { expect, test } from "vitest";
import { MINUTE, startFollowing } from "../../../test/following";
import { ADMIN } from "../../../test/order-desk";
import { signIn } from "../../../test/sign-in";

const writeOff = (order: any, more: object = {}) => ({
  action: "return",
  returned: [{ lineId: order.lines[0].id, quantity: 2, restock: false }],
  ...more,
});

test("a lost parcel is no refusal, whether the courier or staff say that it is lost", async () => {
  const shop = await startFollowing();
  const owner = await signIn(shop.api, "owner");
  const reported = await shop.typed("steadfast");
  const [told, refused] = [(await shop.typed("pathao")).order, (await shop.typed("pathao")).order];
  await shop.steadfast.move(reported.consignment, "lost");
  await shop.wait(MINUTE);

  const lost = [
    await shop.change(await shop.read(reported.order), writeOff(reported.order)),
    await shop.change(await shop.read(told), writeOff(told, { isLost: true })),
  ];
  await shop.change(await shop.read(refused), writeOff(refused));

  for (const order of lost) {
    expect(await shop.read(order)).toMatchObject({
      status: "Returned",
      phoneRecord: { delivered: 0, refused: 1 },
    });
    const steps = (await shop.tracked(order)).Parcels[0].Steps.map(({ Step }) => Step);
    expect(steps.filter((step) => step === "lost")).toEqual([steps.at(-1)]);
  }
  expect((await shop.read(refused)).phoneRecord.refused).toBe(0);
  const day = new Date(shop.api.clock.now + 6 * 60 * MINUTE).toISOString().slice(0, 10);
  const report = await owner.get(`${ADMIN}/reports/refusals?from=${day}&to=${day}`);
  expect(report.json().whole).toEqual({ delivered: 0, refused: 1 });

  const { version, ledger } = await shop.read(told);
  const entryId = ledger.find(({ kind }) => kind === "written-off").id;
  await owner.post(`${ADMIN}/orders/${told.id}/reversals`, { version, entryId, reason: "Found" });
  expect((await shop.read(told)).parcels).toMatchObject([{ state: "Shipped", lostAt: null }]);
});
