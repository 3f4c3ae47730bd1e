import { expect } from "@playwright/test";
import { AdminOrdersPage } from "@poshak/e2e/pages/admin-orders";
import { expectAccessible } from "poshak/qa/checks";
import { PHONE } from "poshak/qa/config";
import { addLogin } from "poshak/qa/pages/admin";
import { test } from "poshak/qa/test";

test.use({ ownShop: {}, viewport: PHONE });

const tag = "@mf-admin";

/** Somebody else at the same shop, who works through the API. */
function colleagueOf(page) {
  const headers = { "x-poshak-admin": "1" };
  return async (method, path, data?) => {
    const reply = await page.request.fetch(`/api/v1/admin/${path}`, { method, data, headers });
    await expect(reply).toBeOK();
    return reply.json();
  };
}

const loseReply = async (route) => {
  await route.fetch();
  await route.abort();
};

test("nothing typed is lost without asking", { tag }, async ({ page, shop, context, errors }) => {
  errors.allow(/status of 401/);
  const admin = new AdminOrdersPage(page);
  const answering = async (answer: "accept" | "dismiss", action) => {
    const asked = page.waitForEvent("dialog").then((question) => question[answer]());
    await Promise.all([asked, action()]);
  };
  const back = () => page.evaluate(() => history.back());
  await admin.signIn(await addLogin(shop), "/admin/sections");

  await test.step("closing a dialog", async () => {
    await admin.button("Add section").click();
    await admin.field("Name").fill("Eid");
    const close = () => admin.button("Close").click();
    for (const action of [back, () => page.keyboard.press("Escape"), close]) {
      await answering("dismiss", action);
      await expect(admin.field("Name")).toBeVisible();
      await expect(admin.field("Name")).toHaveValue("Eid");
    }
    await answering("accept", close);
    await expect(admin.dialog).toBeHidden();
  });

  await test.step("Back, a link, a reload and an ended session", async () => {
    await admin.goTo("Products");
    await page.locator("a[href='/admin/products/new']").click();
    await admin.field("Name").fill("Half typed");
    const link = () => page.getByRole("main").getByRole("link", { name: "Products" }).click();
    for (const action of [back, link, () => page.evaluate(() => location.reload())]) {
      await answering("dismiss", action);
      await expect(page).toHaveURL(/products\/new$/);
      await expect(admin.field("Name")).toHaveValue("Half typed");
    }

    const cookies = await context.cookies();
    await context.clearCookies();
    await admin.fill({ Category: "Shirts", Price: "900" });
    await admin.button("Save product").click();
    await expect(page.getByText("You have been signed out.")).toBeVisible();
    await expect(admin.field("Name")).toHaveValue("Half typed");
    await context.addCookies(cookies);

    await answering("accept", back);
    await expect(admin.heading("Products")).toBeVisible();
  });
});

test("a correction after a lost reply goes to what was made", { tag }, async ({
  page,
  shop,
  errors,
}) => {
  errors.allow(/status of (401|409)|ERR_FAILED/);
  const admin = new AdminOrdersPage(page);
  const read = (path) => colleagueOf(page)("GET", path);
  const saveTwice = async (path, button, correct) => {
    await page.route(`**/api/v1/admin/${path}`, loseReply, { times: 1 });
    await admin.button(button).click();
    await expect(page.getByText("The shop did not answer.")).toBeVisible();
    await correct();
    await admin.button(button).click();
  };
  await admin.signIn(await addLogin(shop), "/admin/products/new");

  await admin.fill({ Name: "Zebra Shrit", Category: "Shirts", Price: "900", Stock: "5" });
  await saveTwice("products", "Save product", () =>
    admin.fill({ Name: "Zebra Shirt", Price: "950", Stock: "8" }),
  );
  await expect(admin.heading("Zebra Shirt")).toBeVisible();
  expect((await read("products?q=Zebra")).items).toMatchObject([{ lowestPrice: 950, stock: 8 }]);

  await page.goto("/admin/orders/new");
  await admin.fill({ Name: "Caller", Phone: "01812345678" });
  await admin.field("Add an item").fill("Zebra");
  await admin.offer("Zebra Shirt").click();
  await saveTwice("orders", "Create order", () => admin.button("One more").click());
  await expect(admin.heading("Order 1001")).toBeVisible();
  expect((await read("orders/1")).lines).toMatchObject([{ quantity: 2 }]);

  await page.goto("/admin/sections");
  await admin.button("Add section").click();
  await admin.field("Name").fill("Zebar");
  await saveTwice("sections", "Save", () => admin.field("Name").fill("Zebra"));
  await expect(admin.dialog).toBeHidden();
  const names = (await read("sections")).map(({ name }) => name);
  expect(names.filter((name) => name.startsWith("Zeb"))).toEqual(["Zebra"]);
});

test("two people change one product", { tag }, async ({ page, shop, errors }) => {
  errors.allow(/status of (401|409)/);
  const admin = new AdminOrdersPage(page);
  const colleague = colleagueOf(page);
  const read = () => colleague("GET", "products/1");
  await admin.signIn(await addLogin(shop), "/admin/products/1");

  for (const [choice, round, winner] of [
    ["Keep theirs", 1, "Theirs 1"],
    ["Use mine", 2, "Mine 2"],
  ] as const) {
    await admin.fill({ Name: `Mine ${round}`, Tag: `Tag ${round}` });
    const product = { ...(await read()), name: `Theirs ${round}` };
    product.colours[0].sizes[0].price = 500 + round;
    await colleague("PUT", "products/1", product);

    await admin.button("Save product").click();
    const notice = page.getByRole("alert").filter({ hasText: "You both changed" });
    await expect(notice).toContainText(`theirs is “Theirs ${round}”, yours is “Mine ${round}”`);
    await expect(notice).toContainText(`→ “${500 + round}”`);
    await expect(admin.field("Name")).toHaveValue(`Mine ${round}`);
    await admin.button("Save product").click();
    await expect(page.getByText("Choose “Keep theirs” or “Use mine” first.")).toBeVisible();
    await expectAccessible(page);

    await admin.button(choice).click();
    await admin.button("Save product").click();
    await expect(admin.heading(winner)).toBeVisible();
    await expect(page.getByText("Unsaved changes")).toBeHidden();
    const saved = await read();
    expect([saved.tag, saved.colours[0].sizes[0].price]).toEqual([`Tag ${round}`, 500 + round]);
  }
});

test("two people change one order, and a reply is lost", { tag }, async ({
  page,
  shop,
  errors,
}) => {
  errors.allow(/status of (401|409)|ERR_FAILED/);
  const desk = new AdminOrdersPage(page);
  const colleague = colleagueOf(page);
  await desk.signIn(await addLogin(shop));
  const offers = await colleague("GET", "order-items?search=SH-201");
  const [first, second] = offers.map(({ sizeId }) => ({ sizeId, quantity: 1 }));
  const caller = { source: "phone", name: "Caller", phone: "01812345678", address: "Road 1" };
  await colleague("POST", "orders", { ...caller, cityId: 1, lines: [first] });
  const read = () => colleague("GET", "orders/1");
  const change = async (change) =>
    colleague("POST", "orders/1/changes", { version: (await read()).version, change });
  await page.goto("/admin/orders/1");

  await test.step("Save keeps an item that a colleague added meanwhile", async () => {
    await desk.button("Edit", desk.panel("Items")).click();
    await desk.button("One more", desk.dialog).click();
    await change({ action: "edit", lines: [first, second] });
    await desk.confirm("Save");
    expect((await read()).lines).toMatchObject([{ ...first, quantity: 2 }, second]);
  });

  await test.step("a change to the same item must be settled first", async () => {
    await desk.button("Edit", desk.panel("Items")).click();
    await desk.button("One more", desk.dialog).first().click();
    await change({ action: "edit", lines: [first, second] });
    await change({ action: "note", text: "Wants one only" });
    await desk.button("Save").click();
    await expect(desk.dialog).toContainText(/Removed .*Wants one only/);
    await desk.button("Keep theirs").click();
    await desk.confirm("Save");
    expect((await read()).lines).toMatchObject([first, second]);
  });

  await test.step("an advance whose reply is lost is recorded once", async () => {
    await page.route("**/changes", loseReply, { times: 1 });
    await page.getByRole("button", { name: /advance/i }).click();
    await desk.fill({ Amount: "200" });
    const submit = desk.button("Record", desk.dialog);
    await submit.click();
    await expect(desk.dialog).toContainText("The shop did not answer.");
    const pageAtClose = await page.evaluateHandle(() => ({
      text: new Promise((resolve) => {
        new MutationObserver(() => {
          if (!document.querySelector("dialog[open]")) resolve(document.body.textContent);
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
      }),
    }));
    await submit.click();
    expect(await pageAtClose.evaluate(({ text }) => text)).toContain("Partly paid");
    expect((await read()).paid).toBe(200);
  });

  await test.step("a second Save keeps the colleague's consignment", async () => {
    await change({ action: "confirm" });
    await page.reload();
    await desk.button("Ship").click();
    await desk.fill({ Courier: "Steadfast" });
    await change({ action: "ship", courier: "Steadfast", consignment: "SF-1" });
    await desk.button("Ship", desk.dialog).click();
    await expect(desk.field("Consignment number")).toHaveValue("SF-1");
    await desk.confirm("Save");
    expect((await read()).consignment).toBe("SF-1");
  });
});
