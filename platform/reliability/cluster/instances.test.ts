import { once } from "node:events";
import { connect } from "node:http2";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { CSRF_HEADER } from "@poshak/admin-contracts/staff";
import { packageRoot } from "@poshak/e2e/command";
import { deriveRelease } from "@poshak/e2e/derive-release";
import { expect, onTestFinished, test } from "vitest";
import { expectLedgerToEqualStock, orderPayload } from "../../api/test/shopping";
import { startSmtp } from "../../api/test/stand-ins/smtp";
import { startSslcommerz } from "../../api/test/stand-ins/sslcommerz";
import { SOON, seeded } from "../test/form";
import { startNginx } from "../test/nginx";
import {
  type Instance,
  newDatabase,
  post,
  STOCK,
  startInstance,
  withShirt,
} from "../test/real-shop";
import { Rush } from "../test/rush";
import { startBucket } from "../test/seaweedfs";

/** Three instances that start at once, on an empty database and an empty bucket. */
async function startCluster(more: Record<string, string> = {}) {
  const settings = {
    ...(await newDatabase()),
    ...(await startBucket()).settings,
    TRUST_PROXY: "loopback",
    ...more,
  };
  expect(settings).toHaveProperty("DATABASE_URL");
  const instances = await Promise.all([1, 2, 3].map(() => startInstance(settings)));
  const lines = instances.flatMap((instance) => instance.logLines());
  expect(lines.filter(({ level }) => level === "error")).toEqual([]);
  return { instances, shop: await withShirt(instances[0]!) };
}

const page = async ({ url }: { url: string }, path: string) => (await fetch(url + path)).text();

async function expectAllToSee(
  what: string,
  instances: Instance[],
  sees: (one: Instance) => Promise<boolean>,
) {
  const since = performance.now();
  let lastMissMs = 0;
  // Timed from the request, so that a slow answer that is true does not count as stale.
  async function look(one: Instance) {
    const askedMs = performance.now() - since;
    const isSeen = await sees(one);
    if (!isSeen) lastMissMs = Math.max(lastMissMs, askedMs);
    return isSeen;
  }
  const polling = { timeout: 5000, interval: 50, message: what };
  await Promise.all(instances.map((one) => expect.poll(() => look(one), polling).toBe(true)));
  console.log(`${what} was last missed after ${Math.round(lastMissMs)} ms`);
  expect(lastMissMs, what).toBeLessThan(1000);
}

test("a sign-in, a price change and a deploy on one instance reach all", async () => {
  const { instances, shop } = await startCluster();
  const installed = await shop.withData(({ db }) =>
    db
      .selectFrom("releaseHistory" as never)
      .select("part" as never)
      .execute(),
  );
  expect(new Set(installed.map(({ part }) => part)).size, "each part went live once").toBe(
    installed.length,
  );

  const login = { email: "owner@shop.example", password: "a long enough password" };
  await shop.poshak(["staff", "add", login.email, "--password-stdin"], { input: login.password });
  const admin = `${shop.url}/api/v1/admin`;
  const session = await post(`${admin}/session`, login, { [CSRF_HEADER]: "1" });
  const cookie = session.headers.getSetCookie()[0]!.split(";")[0]!;
  const headers = { cookie, [CSRF_HEADER]: "1", "content-type": "application/json" };
  await expectAllToSee(
    "A sign-in",
    instances,
    async ({ url }) => (await fetch(`${url}/api/v1/admin/session`, { headers })).ok,
  );

  const product = await (await fetch(`${admin}/products/${shop.shirt.id}`, { headers })).json();
  for (const size of product.colours[0].sizes) size.price = 987;
  for (const one of instances) expect(await page(one, "/men")).toMatch(/Tk.1,?200/);
  await fetch(`${admin}/products/${product.id}`, {
    method: "PUT",
    headers,
    body: JSON.stringify(product),
  });
  await expectAllToSee("A price", instances, async (one) => /Tk.987/.test(await page(one, "/men")));

  const { folder, release } = await deriveRelease(
    join(packageRoot, "mf-content/dist"),
    shop.dataDir,
  );
  for (const one of instances) expect(await page(one, "/about-us")).not.toContain(release);
  expect(await shop.poshak(["deploy", folder])).toMatchObject({ code: 0 });
  await expectAllToSee("A deploy", instances, async (one) =>
    (await page(one, "/about-us")).includes(release),
  );
  for (const { url } of instances) {
    expect((await fetch(`${url}/releases/mf-content/${release}/remoteEntry.js`)).status).toBe(200);
  }
});

test("each mail and each expiry is taken by one instance", async () => {
  const [smtp, sslcommerz] = await Promise.all([startSmtp(), startSslcommerz()]);
  for (const server of [smtp, sslcommerz]) onTestFinished(server.close);
  const { instances, shop } = await startCluster({ ...smtp.settings, ...sslcommerz.settings });
  await shop.poshak(["staff", "add", "owner@shop.example"]);
  for (let index = 0; index < 60; index++) {
    const changes = { PAYMENT_METHOD: index % 2 ? "cod" : "sslcommerz" };
    await post(
      `${instances[index % 3]!.url}/api/Order/AddOrder`,
      orderPayload([shop.shirt.line()], changes),
    );
  }

  await shop.withData(async (data) => {
    const { db } = data;
    const minute = { timeout: 150_000, interval: 500 };
    await db
      .updateTable("orders")
      .set({ placedAt: Date.now() - 3_600_000 })
      .execute();
    const cancelled = db.selectFrom("orders").select("id").where("status", "=", "Cancelled");
    await expect.poll(() => cancelled.execute(), minute).toHaveLength(30);
    const unsent = db.selectFrom("mails").select("id").where("sentAt", "is", null);
    await expect.poll(() => unsent.execute(), minute).toEqual([]);
    await Promise.all(instances.map((instance) => instance.stop()));

    const sizes = await db.selectFrom("sizes").select("stock").orderBy("id").execute();
    expect(sizes).toEqual([{ stock: STOCK.M - 30 }, { stock: STOCK.L }]);
    await expectLedgerToEqualStock(data);
    const mails = await db.selectFrom("mails").select("tries").execute();
    expect(mails.length).toBeGreaterThanOrEqual(60);
    expect(mails.filter(({ tries }) => tries !== 1)).toEqual([]);
    expect(smtp.received).toHaveLength(mails.length);
    console.log(`30 expiries and ${mails.length} mails, each taken once`);
  });
});

test("behind nginx, instances are lost and stopped during orders, and no shopper is", async () => {
  const { instances, shop } = await startCluster();
  const nginx = await startNginx(instances);

  const session = connect(nginx.secureUrl, { ca: nginx.certificate, servername: "shop.example" });
  const stream = session.request({ ":path": "/men", ":authority": "shop.example" });
  expect((await once(stream, "response"))[0][":status"]).toBe(200);
  expect(await text(stream)).toContain("https://shop.example/men");
  expect(session.alpnProtocol).toBe("h2");
  session.close();

  const rush = new Rush(shop, nginx.url);
  for (const [turn, victim] of seeded(8, 0, 2).entries()) {
    const instance = instances[victim]!;
    await expect.poll(() => instance.output, SOON).toContain("/api/Order/AddOrder");
    await instance.stop(turn % 4 === 3 ? "SIGTERM" : "SIGKILL");
    for (let visit = 0; visit < 6; visit++) {
      expect(await page(nginx, "/men")).toContain("Oxford Shirt");
    }
    await rush.moreOrders(30);
    await instance.start();
    await expect.poll(() => instance.output, SOON).toContain("/api/Order/AddOrder");
  }
  await rush.expectNothingLost("Instances lost behind nginx");
});
