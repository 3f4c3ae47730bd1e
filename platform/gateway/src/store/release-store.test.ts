import { expect, test } from "vitest";
import { remote, shell } from "../../test/builds";
import { startGateway } from "../../test/start-gateway";

test("lost files come back with a restart if bundled, and with an upload if not", async () => {
  const [bundled, hats] = [[shell()], remote("hats")];
  const first = await startGateway(bundled);
  await first.deploy(hats);
  await first.stop();
  await first.files.remove("releases");

  const shop = await startGateway(bundled, { location: first.location });
  expect(await shop.read("/")).toBe("Home");
  await shop.get("/hats");
  expect((await shop.status()).parts[0].live.errors[0].message).toContain("has lost server.cjs");
  await shop.deploy(hats);
  const later = () => {
    shop.clock.now += 10_000;
    return shop.read("/hats");
  };
  await expect.poll(later, { timeout: 20_000 }).toBe("hats");
});

test("pages and their scripts are served while the database is away", async () => {
  const shop = await startGateway([shell(), remote("hats", { release: "r1" })]);
  await shop.db.destroy();
  await expect.poll(() => shop.logs.join(), { timeout: 20_000 }).toContain("refresh-releases");
  expect(await shop.read("/hats")).toBe("hats");
  expect((await shop.get("/releases/hats/r1/remoteEntry.js")).status).toBe(200);
});
