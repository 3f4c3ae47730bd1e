import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "vitest";
import { IS_LONG, ON_POSTGRES, PATIENT, SOON, seeded } from "../test/form";
import { startOwnPostgres } from "../test/own-postgres";
import { startRealShop } from "../test/real-shop";
import { Rush } from "../test/rush";

const KILLS = IS_LONG ? 50 : 2;
const RESTARTS = IS_LONG ? 10 : 1;

test(`a shop killed ${KILLS} times during orders loses and doubles none`, PATIENT, async () => {
  const shop = await startRealShop();
  const rush = new Rush(shop);
  for (const momentMs of seeded(KILLS, 0, 150)) {
    await rush.moreOrders(3);
    await delay(momentMs);
    await shop.stop("SIGKILL");
    await shop.start();
  }
  await rush.moreOrders(3);
  await rush.expectNothingLost(`${KILLS} kills`);
  expect(rush.failures).toBeGreaterThanOrEqual(KILLS);
});

test.runIf(ON_POSTGRES)(
  "while its database is away a shop says so, and it sells again with no restart",
  PATIENT,
  async () => {
    const postgres = await startOwnPostgres();
    const shop = await startRealShop({ DATABASE_URL: postgres.url });
    const rush = new Rush(shop);
    for (const [turn, orders] of seeded(RESTARTS, 3, 30).entries()) {
      await rush.moreOrders(orders);
      await postgres.stop(turn % 2 ? "fast" : "immediate");
      await rush.moreFailures(6);
      expect(await shop.health()).toBe(503);
      await postgres.start();
      await expect.poll(shop.health, SOON).toBe(200);
    }
    await rush.moreOrders(10);
    await rush.expectNothingLost(`${RESTARTS} database restarts`);
  },
);
