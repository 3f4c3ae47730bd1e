import fc from "fast-check";
import { expect, test } from "vitest";
import { HOUR, MINUTE, startFollowing, sumOf } from "../../../test/following";
import { back } from "../../../test/order-desk";

const RUNS = process.env.LONG ? 300 : 30;
const OUT = ["picked-up", "in-transit", "delayed", "out-for-delivery"] as const;

/** Each ending's last stages, the pieces that come back, and what the shopper pays in taka. */
const ENDINGS = [
  { stages: ["delivered"], returned: 0, paid: 2480, status: "Delivered", step: "delivered" },
  {
    stages: ["partly-delivered", "back"],
    returned: 1,
    paid: 1280,
    status: "Delivered",
    step: "partly-delivered",
  },
  { stages: ["coming-back", "back"], returned: 2, paid: 0, status: "Returned", step: "back" },
] as const;

const lives = fc.record({
  id: fc.constantFrom("steadfast", "pathao"),
  way: fc.constantFrom("booked", "typed"),
  ending: fc.constantFrom(...ENDINGS),
  /** Which webhook each delivery is, so that some are dropped and some repeated. */
  picks: fc.array(fc.nat(5), { maxLength: 10 }),
  atOnce: fc.boolean(),
  /** How many of them arrive only after the count. */
  late: fc.nat(3),
});

test("any shuffle of a parcel's webhooks, with drops and repeats, ends as the courier's books do", async () => {
  const shop = await startFollowing();
  let stock = await shop.stock();
  const property = fc.asyncProperty(lives, async ({ id, way, ending, picks, atOnce, late }) => {
    const courier = shop[id];
    const { order, consignment } = await shop[way](id);
    const first = courier.webhooks.length;
    for (const stage of [...OUT, ...ending.stages]) {
      shop.api.clock.now += MINUTE;
      await courier.move(consignment, stage, { webhooks: 0, collected: ending.paid * 100 });
    }
    const sent = courier.webhooks.slice(first);
    const shuffled = picks.map((pick) => sent[pick % sent.length] as object);
    const send = async (bodies: object[]) => {
      const replies = [];
      for (const body of bodies)
        replies.push(atOnce ? courier.sendWebhook(body) : await courier.sendWebhook(body));
      for (const { status } of await Promise.all(replies)) expect(status).toBeLessThan(300);
    };

    await send(shuffled.slice(late));
    await shop.wait(HOUR);
    expect(await shop.stock()).toBe(stock - 2);
    expect((await shop.comingBack()).total).toBe(Math.min(ending.returned, 1));
    if (ending.returned)
      await shop.change(order, { action: "return", returned: [back(order, ending.returned)] });
    await send(shuffled.slice(0, late));

    const end = await shop.read(order);
    stock -= 2 - ending.returned;
    expect(await shop.stock()).toBe(stock);
    expect(end).toMatchObject({ status: ending.status, amountDue: 0, refundDue: 0 });
    expect(sumOf(end, "collected") * 100).toBe(courier.parcel(consignment).collected);
    expect(
      end.history.filter(({ actor }) => actor.toLowerCase() === id).length,
    ).toBeLessThanOrEqual(3);
    // An answer of "returned" does not say that a part was delivered, so staff are asked to check.
    if (ending.returned !== 1) expect(end.attention).toBeNull();
    if (ending.returned !== 1)
      expect((await shop.tracked(order)).Parcels[0].Steps.at(-1).Step).toBe(ending.step);
  });
  await fc.assert(property, { seed: 2026, numRuns: RUNS, endOnFailure: true, unbiased: true });
}, 600_000);
