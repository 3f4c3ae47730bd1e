import { expect, test } from "vitest";
import { newDatabase, startInstance, startRealShop } from "../test/real-shop";
import { Rush } from "../test/rush";

// A stopped process, like a machine cut off, closes no connection.
test("an instance that freezes in mid-order does not keep the stock locked", async () => {
  const database = await newDatabase();
  expect(database).toHaveProperty("DATABASE_URL");
  const [frozen, other] = [await startRealShop(database), await startInstance(database)];
  const first = new Rush(frozen);
  await first.moreOrders(20);
  process.kill(frozen.pid!, "SIGSTOP");

  const since = performance.now();
  const second = new Rush(frozen, other.url);
  await expect.poll(() => second.receipts.length, { timeout: 180_000 }).toBeGreaterThan(20);
  console.log(`The other instance sold again after ${Math.round(performance.now() - since)} ms`);

  process.kill(frozen.pid!, "SIGCONT");
  await first.moreOrders(20);
  first.receipts.push(...(await second.finish()));
  await first.expectNothingLost("A frozen instance");
});
