import { mkdir, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { packageRoot } from "../../src/command";
import { OXFORD_PATH, shopper } from "../../test/shopper";
import { orderWith, test } from "../payments/paying-test";
import { Team } from "../releases/team";

const LISTENER = `
import { bus } from "poshak/shared/runtime/bus";
import { session } from "poshak/shared/runtime/session";
import { createPersonalStore } from "poshak/shared/storage/personal-store";

const spent = createPersonalStore({ name: "spent", read: Number });

export default function start({ locale }) {
  const isLive = document.querySelector("main [data-live]") !== null;
  window.tell("start " + locale + (isLive ? "" : " early"));
  window.session = session;
  for (const type of ["cart-line-added", "checkout-started", "order-placed", "logged-out"]) {
    bus.on(type).subscribe(() => window.tell(type));
  }
  bus.on("order-placed").subscribe(({ total }) => spent.update((sum) => sum + total));
}`;

const BROKEN = `
import { bus } from "poshak/shared/runtime/bus";

export default async function start() {
  bus.on("cart-line-added").subscribe(() => { throw new Error("Broken listener"); });
  bus.on("checkout-started").subscribe(() => new Promise(() => {}));
  window.brokenHasStarted = true;
  throw new Error("Broken start");
}`;

/** Builds and deploys a remote that has nothing but this start. */
async function deployStart(shop, name, source) {
  const root = join(shop.dataDir, name);
  await mkdir(join(root, "src"), { recursive: true });
  await writeFile(join(root, "package.json"), JSON.stringify({ name, type: "module" }));
  await writeFile(join(root, "src/start.ts"), source);
  await symlink(join(packageRoot, "mf-catalog/node_modules"), join(root, "node_modules"));
  const team = new Team(shop);
  await team.run(["build"], root);
  await team.run(["deploy", join(root, "dist")]);
}

test.skip(!process.env.LONG, "It builds two remotes.");

test("a start hears each event once, across documents and beside a broken one", async ({
  page,
  context,
  shop,
  faults,
  errors,
}) => {
  test.slow();
  errors.allow(/Broken (start|listener)/, /The start of mf-listener failed/, /status of 401/);
  await deployStart(shop, "mf-broken", BROKEN);
  await deployStart(shop, "mf-listener", LISTENER);
  const { catalog, checkout, frame, orders } = shopper(page);
  const heard = [];
  await context.exposeFunction("tell", (text) => heard.push(text));
  async function expectHeard(...texts) {
    await expect.poll(() => heard).toEqual(texts);
    heard.length = 0;
  }

  await test.step("a start that cannot be fetched holds up nothing, and catches up later", async () => {
    const mend = await faults.break("mf-listener", "hung");
    await visit(page, OXFORD_PATH);
    await page.waitForFunction(() => window.brokenHasStarted);
    await catalog.addToCart({ size: "M" });
    await expect(frame.bag).toHaveText("1");
    await visit(page, "/checkout");
    await expect(checkout.placeButton).toBeVisible();
    await page.goto("/admin");
    await mend();
    await visit(page, "/bn/men");
    await expectHeard("start bn", "cart-line-added", "checkout-started");
  });

  await test.step("an online order counts when it is paid, and a replaced one never", async () => {
    await orderWith(page, "SSLCommerz");
    await orderWith(page, "SSLCommerz");
    await checkout.payButton.click();
    await page.waitForURL(/\/pay\//);
    expect(heard.splice(0)).not.toContain("order-placed");
    await page.getByRole("button", { name: "VALID" }).click();
    await orders.confirmedId();
    await expect.poll(() => heard.slice(1)).toEqual(["order-placed"]);
    heard.length = 0;
    await page.reload();
    await untilLive(page);
    await expectHeard("start en");
  });

  await test.step("a logout in another tab erases the remote's data", async () => {
    const spent = () => page.evaluate(() => localStorage["personal:@mf-listener/spent"]);
    expect(await spent()).toBe("193000");
    const other = await context.newPage();
    await visit(other, "/men");
    await expectHeard("start en");
    await other.evaluate(() => window.session.logout());
    await expectHeard("logged-out");
    await expect.poll(spent).toBeUndefined();
  });

  const parts = await new Team(shop).parts();
  const errorsOf = (part) => parts[part].live.errors.map(({ message }) => message).sort();
  expect([...new Set(errorsOf("mf-broken"))]).toEqual(["Broken listener", "Broken start"]);
  expect([errorsOf("mf-catalog"), errorsOf("shell")]).toEqual([[], []]);
});
