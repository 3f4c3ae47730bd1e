import { expect, type Page, type Route } from "@playwright/test";
import { expectAccessible, visit } from "poshak/qa/checks";
import { PHONE } from "poshak/qa/config";
import { AdminPage, addLogin } from "poshak/qa/pages/admin";
import { test } from "poshak/qa/test";

test.use({ ownShop: {}, viewport: PHONE });

const tag = "@mf-admin";
const EDITOR = "/admin/storefront/home";

function editorOn(page: Page) {
  const admin = new AdminPage(page);
  const cards = page.getByRole("list", { name: "Blocks" }).locator("> li");
  return {
    admin,
    cards,
    card: (name: string) => cards.locator("[aria-expanded]").filter({ hasText: name }),
    async add(kind: string) {
      await admin.button("Add a block").click();
      await admin.dialog.getByRole("button", { name: kind }).click();
      await expect(admin.dialog).toBeHidden();
    },
    async save() {
      await admin.button("Save draft").click();
      await expect(admin.panel("Draft")).toContainText("unpublished change");
    },
    async publish() {
      await admin.button("Publish").click();
      await admin.confirm("Publish now");
    },
  };
}

test("an owner arranges the home page from a phone", { tag }, async ({ page, shop, errors }) => {
  errors.allow(/status of 401/);
  const { admin, cards, card, add, save, publish } = editorOn(page);
  const media = (name: string) => page.getByRole("group", { name, exact: true });
  await admin.signIn(await addLogin(shop), EDITOR);
  await admin.button("Arrange it myself").click();

  await test.step("a hero with a crop for phones, and a video", async () => {
    await card("Hero").click();
    const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 360, height: 150 } });
    const wide = { name: "wide.png", mimeType: "image/png", buffer };
    await admin.field("Upload", media("Picture")).setInputFiles(wide);
    await admin.button("Crop for phones").click();
    await admin.dialog.getByRole("application").press("ArrowLeft");
    await admin.confirm("Use this crop");
    await expect(page.getByAltText("Picture for phones")).toHaveAttribute("src", /x\d+\/750/);

    const clip = await (await page.request.get("/demo/clip.mp4")).body();
    const video = { name: "clip.mp4", mimeType: "video/mp4" };
    const upload = admin.field("Upload", media("Video"));
    await upload.setInputFiles({ ...video, buffer: clip });
    await expect(media("Video").locator("video")).toHaveAttribute("src", /video\.mp4$/);
    await admin.field("Heading").fill("Eid is here");
    await admin.field("Link address").fill("our shop");
    await expectAccessible(page);
  });

  await test.step("a mistake opens its block, wherever that has gone", async () => {
    await add("Picture with text");
    await expect(card("Picture with text")).toContainText("Has no picture or words");
    await admin.field("Heading").fill("Our story");
    await admin.button("Save draft").click();
    await expect(admin.field("Link address")).toHaveAccessibleDescription(/Enter a page/);
    await admin.field("Link to").selectOption({ label: "Contact" });
  });

  await test.step("order, schedule, hide and remove", async () => {
    await card("Our story").click();
    await admin.button("Move Picture with text: Our story earlier").focus();
    for (let place = (await cards.count()) - 1; place > 0; place--) {
      await page.keyboard.press("Enter");
      await expect(cards.nth(place - 1)).toContainText("Our story");
    }
    await expect(admin.field("Heading")).toHaveValue("Our story");
    await add("Newsletter");
    await admin.field("Heading").fill("Join us later");
    await admin.field("Show from").fill("2150-01-01T09:00");
    await expect(card("Newsletter")).toContainText("Not until 1 Jan 2150, 9:00");
    await card("Promises").click();
    await admin.field("Hide from shoppers").check();
    await admin.button("Remove block").click();
    await admin.button("Undo").click();
    await expect(card("Promises")).toContainText("Hidden");
    await save();
    await publish();
  });

  await visit(page, "/");
  const headings = page.getByRole("main").getByRole("heading");
  await expect(headings).toContainText(["Our story", "Eid is here"]);
  await expect(page.getByText("Join us later")).toHaveCount(0);
});

test("nothing typed into a block is lost", { tag }, async ({ page, context, shop, errors }) => {
  errors.allow(/status of (401|409)|ERR_FAILED/);
  page.on("dialog", (dialog) => dialog.accept());
  const { admin, card, add, save } = editorOn(page);
  await admin.signIn(await addLogin(shop), EDITOR);
  await add("Promises");
  for (const [index, promise] of ["Soft cotton", "Free hemming"].entries()) {
    await admin.button("Add a promise of your own").click();
    await admin.field(`Promise ${index + 1}`).fill(promise);
  }

  await test.step("to a reload, or a lost reply", async () => {
    await page.reload();
    await expect(page.getByText("Your unsaved changes are back.")).toBeVisible();
    const loseReply = (route: Route) => route.fetch().then(() => route.abort());
    await page.route("**/documents/home?*", loseReply, { times: 1 });
    await admin.button("Save draft").click();
    await expect(page.getByText("The shop did not answer.")).toBeVisible();
    await save();
  });

  await test.step("to a second tab", async () => {
    const other = editorOn(await context.newPage());
    await other.admin.page.goto(EDITOR);
    await other.card("Promises").click();
    await other.admin.field("Promise 1").fill("Softest cotton");
    await other.save();

    await card("Promises").click();
    await admin.field("Promise 2").fill("Free alterations");
    await admin.button("Save draft").click();
    await expect(admin.field("Promise 1")).toHaveValue("Softest cotton");
    await save();
    await page.reload();
    await card("Promises").click();
    await expect(admin.field("Promise 1")).toHaveValue("Softest cotton");
    await expect(admin.field("Promise 2")).toHaveValue("Free alterations");
    await expect(page.getByText("Your unsaved changes are back.")).toBeHidden();
  });
});

test("an announcement is in the server's page, in each language", { tag }, async ({
  page,
  shop,
  errors,
}) => {
  errors.allow(/status of 401/);
  const { admin, save, publish } = editorOn(page);
  await admin.signIn(await addLogin(shop), "/admin/storefront/promises");
  await admin.field("Days to return or exchange").fill("9");
  await admin.button("Save promises").click();
  await expect(page.getByText("Promises saved")).toBeVisible();
  await page.getByRole("main").getByRole("link", { name: "Storefront" }).click();
  await page.getByRole("link", { name: "Announcement" }).click();
  await admin.field("Message").fill("<b>Returns</b> for {returnDays} days");
  await expect(page.getByText("It reads: <b>Returns</b> for 9 days")).toBeVisible();
  await admin.field("Message in Bangla").fill("{returnDays} দিনে ফেরত");
  await admin.field("Link to").selectOption({ label: "Return and refund" });
  await expectAccessible(page);
  await save();
  await publish();

  await expect
    .poll(async () => (await page.request.get("/help")).text())
    .toContain("&lt;b&gt;Returns&lt;/b&gt; for 9 days</a>");
  await visit(page, "/bn/help");
  await expectAccessible(page);
  await page.getByRole("link", { name: "৯ দিনে ফেরত" }).click();
  await expect(page).toHaveURL("/bn/return-refund");
});
