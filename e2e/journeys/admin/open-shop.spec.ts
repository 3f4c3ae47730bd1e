import { expect, type Page, type Route } from "@playwright/test";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage } from "../../src/pages/admin";
import { test } from "../../src/test";
import { dropNewerBuiltIns } from "../../test/oldest-browser";

test.use({ ownShop: { empty: true }, viewport: PHONE });

const owner = { email: "owner@shop.example", password: "three long words" };
const tag = ["@mf-admin", "@mf-catalog", "@mf-cart-checkout", "@mf-orders"];

async function photo(page: Page, colour: string) {
  const base64 = await page.evaluate<string>(`(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 500 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "${colour}" }).fillRect(0, 0, 400, 500);
    return canvas.toDataURL("image/jpeg").split(",")[1];
  })()`);
  return { name: `${colour}.jpg`, mimeType: "image/jpeg", buffer: Buffer.from(base64, "base64") };
}

test("an owner opens an empty shop from an old phone, and a shopper buys its first product", {
  tag,
}, async ({ page, context, shop, errors }) => {
  const admin = new AdminPage(page);
  const size = (row: number) => page.getByRole("group", { name: `Size ${row}` });
  const setupLink = /http\S+\/admin\/setup\S+/.exec(shop.output)![0];
  let cover = "";
  await context.addInitScript(dropNewerBuiltIns);

  await test.step("the printed link creates the owner", async () => {
    await page.goto(setupLink);
    await admin.submitLogin({ ...owner, password: "short" }, "Create owner");
    await expect(page.getByRole("alert").getByText("Use at least 10 characters")).toBeVisible();
    await expectAccessible(page);
    await admin.submitLogin(owner, "Create owner");
    await expect(page.getByText("No products yet")).toBeVisible();
  });

  await test.step("the owner adds a product with photos", async () => {
    await page.getByRole("link", { name: "Add product" }).click();
    await admin.button("Save product").click();
    await expect(admin.field("Name")).toBeFocused();
    await expect(page.getByText("Enter a price")).toBeVisible();

    await admin.field("Name").fill("Eid Panjabi");
    await admin.field("Name in Bangla").fill("ঈদের পাঞ্জাবি");
    await admin.field("Description").pressSequentially("Fine <b> cotton\n");
    await admin.button("List").click();
    await page.keyboard.type("Wash cold");
    await admin.field("Price").fill("২,৪৫০");
    await admin.field("Category").fill("Panjabi");
    await admin.field("Colour").fill("Teal");
    await admin.button("38–46").click();
    await admin.field("Stock", size(2)).fill("3");
    await admin.button("Add measurement").click();
    await admin.field("What is measured").fill("Chest");
    await admin.field("40").fill("42.5");

    errors.allow(/status of 400.*\/photos/);
    const notes = { name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("notes") };
    const files = [await photo(page, "ivory"), notes, await photo(page, "teal")];
    await admin.field("Add photos").setInputFiles(files);
    await expect(page.getByText(/^notes\.jpg: /)).toBeVisible();
    cover = (await page.getByAltText("Photo 2").getAttribute("src"))!;
    await admin.button("Move photo 2 earlier").click();
    await expectAccessible(page);
    await admin.button("Save product").click();
    await expect(admin.heading("Eid Panjabi")).toBeVisible();
    await expect(admin.field("Description").getByRole("listitem")).toHaveText("Wash cold");
    await expect(admin.field("40")).toHaveValue("42.5");
  });

  await test.step("a shopper buys it, and downloads none of the back office", async () => {
    const shopper = await context.newPage();
    const requests: string[] = [];
    shopper.on("request", (request) => requests.push(new URL(request.url()).pathname));
    await visit(shopper, "/");
    await visit(shopper, "/men");
    await shopper.getByRole("link", { name: "Eid Panjabi" }).first().click();
    await expect(shopper.getByRole("heading", { level: 1 })).toHaveText("Eid Panjabi");
    await untilLive(shopper);
    await expect(shopper.getByText("Fine <b> cotton")).toBeAttached();
    await expect(shopper.locator("main img").first()).toHaveAttribute("src", cover);
    await shopper.getByRole("radio", { name: "40", exact: true }).check();
    await shopper.getByRole("button", { name: "Add to Cart" }).first().click();
    await expect(shopper.getByText("Product Added")).toBeVisible();
    await visit(shopper, "/checkout");
    await expect(shopper.getByText("Tk 2,450.00").first()).toBeAttached();
    await shopper.getByLabel("Full Name").fill("Test Shopper");
    await shopper.getByRole("main").getByLabel("Email").fill("shopper@mail.example");
    await shopper.getByLabel("Phone No.").fill("01712345678");
    await shopper.getByRole("radio", { name: "Cash on Delivery" }).check();
    await shopper.getByLabel("I Agree all terms").check();
    await shopper.getByRole("button", { name: "Place to Order" }).click();
    await expect(shopper).toHaveURL(/order-success/);

    const downloaded = (part: string) => requests.filter((path) => path.includes(part));
    expect(downloaded("/releases/mf-catalog/")).not.toEqual([]);
    expect(downloaded("admin")).toEqual([]);
    await shopper.close();
  });

  await test.step("saving the form that was open meanwhile leaves the piece sold", async () => {
    await expect(admin.field("Stock", size(2))).toHaveValue("3");
    await admin.field("Tag").fill("NEW");
    await admin.button("Save product").click();
    await expect(page.getByText("Product saved")).toBeVisible();
    await expect(admin.field("Stock", size(2))).toHaveValue("2");
  });

  await test.step("stock changes through the ledger", async () => {
    errors.allow(/status of 409/);
    await page.getByRole("link", { name: "Adjust stock" }).click();
    await expect(admin.heading("Stock")).toBeVisible();
    await admin.field("40").fill("-3");
    await admin.button("Adjust stock").click();
    await expect(page.getByText("Only 2 items available in stock!")).toBeVisible();

    errors.allow(/ERR_FAILED/);
    const loseReply = (route: Route) => route.fetch().then(() => route.abort());
    await page.route("**/stock-movements", loseReply, { times: 1 });
    await admin.field("40").fill("10");
    await admin.button("Adjust stock").click();
    await expect(page.getByText("The shop did not answer.")).toBeVisible();
    await admin.button("Adjust stock").click();
    await expect(page.getByText("12 in stock")).toBeVisible();
    await expect(admin.field("40")).toHaveValue("");
    await admin.field("40").fill("-2");
    await admin.button("Adjust stock").click();
    await expect(admin.row("Teal, 40")).toContainText(["−2", "+10", "−1", "+3"]);
    await expectAccessible(page);
  });

  await test.step("the dashboard asks for the missing contacts", async () => {
    await visit(page, "/admin");
    await expect(page.getByText("Shoppers see no phone number or e-mail address")).toBeVisible();
  });

  await test.step("the link is spent", async () => {
    await admin.signOut();
    await page.goto(setupLink);
    await admin.submitLogin({ ...owner, email: "late@shop.example" }, "Create owner");
    await expect(page.getByText("This shop already has an owner.")).toBeVisible();
  });
});
