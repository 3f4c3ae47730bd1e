import { expect, type Locator } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { AdminPage, addLogin } from "../../src/pages/admin";
import { test } from "../../src/test";

test.use({ ownShop: { empty: true }, viewport: { width: 360, height: 740 } });

const tag = ["@mf-admin", "@mf-content", "@shell"];
const PAGES = "/admin/storefront/pages";

const wordItem = (level: number, bullet: string, words: string) =>
  `<p style='mso-list:l0 level${level} lfo1'><![if !supportLists]>` +
  `<span style='mso-list:Ignore'>${bullet}</span><![endif]>${words}<o:p></o:p></p>`;
const FOREIGN_HTML = `
  <style>p { color: red }</style>
  <b style="font-weight:normal" id="docs-internal-guid-1"><h1>Washing</h1>
  <p>Use <span style="font-weight:700">cold</span> water. &lt;b&gt;</p></b>
  ${wordItem(1, "1.", "Soak")}${wordItem(2, "o", "Ten minutes")}${wordItem(1, "2.", "Rinse")}
  <p><a href="javascript:console.error('ran')">Tap here</a> or <a href="https://a.example/">there</a></p>
  <img src="https://cdn.example/a.jpg" alt="Label" onerror="console.error('ran')">
  <script>console.error("ran")</script>
  <table><tr><th>Age</th><th>Chest</th></tr><tr><td><h2>2 years</h2></td><td>21</td></tr></table>
  ${"<blockquote><div>".repeat(400)}Deep down`;

function paste(editor: Locator, text: string, html = ""): Promise<void> {
  return editor.evaluate(
    (element, data) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", data.text);
      clipboardData.setData("text/html", data.html);
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    },
    { text, html },
  );
}

async function saveAndPublish(admin: AdminPage): Promise<void> {
  await admin.button("Save draft").click();
  await publish(admin);
}

async function publish(admin: AdminPage): Promise<void> {
  await admin.button("Publish").click();
  await admin.confirm("Publish now");
}

test("an owner writes a page on a phone, and shoppers read it", { tag }, async ({
  page,
  shop,
  request,
  errors,
}) => {
  // Chromium reports the pasted handler as it parses it, in a document where nothing runs.
  errors.allow(/status of 401|Executing inline event handler/);
  const admin = new AdminPage(page);
  const text = admin.field("Text");
  const toolbar = page.getByRole("group", { name: "Text", exact: true }).getByRole("toolbar");
  await admin.signIn(await addLogin(shop), PAGES);
  await admin.button("Add page").click();
  await admin.field("Title").fill("Care guide");
  await admin.field("Title in Bangla").fill("যত্ন");

  await test.step("a paste keeps its words and shape, and names what it lost", async () => {
    await text.click();
    await paste(text, "x".repeat(3_000_000));
    await expect(page.getByText("Nothing was pasted")).toBeVisible();
    await paste(text, "Washing", FOREIGN_HTML);
    for (const loss of ["Scripts, drawings", "1 link cannot", "1 picture could not"]) {
      await expect(page.getByText(loss)).toBeVisible();
    }
  });

  await test.step("a link, a promise and a picture are added", async () => {
    await text.getByText("Deep down").click();
    await expect(admin.button("Quotation", toolbar)).toHaveAttribute("aria-pressed", "true");
    await page.keyboard.press("ControlOrMeta+End");
    await expect(admin.button("Quotation", toolbar)).toHaveAttribute("aria-pressed", "false");
    await admin.button("Link", toolbar).click();
    await admin.field("Words to show").fill("Ask us.");
    await admin.field("Link address").fill("/bn/help");
    await admin.confirm("Done");
    await admin.button("Promise", toolbar).click();
    await admin.confirm("Insert: The sentence on returns");
    const buffer = await toolbar.screenshot();
    await admin.button("Picture", toolbar).click();
    await admin
      .field("Choose a picture")
      .setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
    await admin.field("What it shows").fill("A care label");
    await admin.confirm("Done");
    await expectAccessible(page);
    page.once("dialog", (warning) => warning.accept());
    await page.reload();
    await expect(page.getByText("Your unsaved changes are back.")).toBeVisible();
    await admin.button("Save draft").click();
    await expect(admin.field("Address")).toHaveValue("care-guide");
    expect((await request.get("/pages/care-guide")).status()).toBe(404);
    await publish(admin);
  });

  const editorAddress = page.url();
  await test.step("the footer leads to it, in Bangla too", async () => {
    await visit(page, "/bn/help");
    await page.getByRole("contentinfo").getByRole("link", { name: "যত্ন" }).click();
    await expect(page).toHaveTitle("যত্ন | Poshak");
    await expect(page.getByRole("article")).toMatchAriaSnapshot(`
      - article:
        - heading "Washing" [level=2]
        - paragraph:
          - text: Use
          - strong: cold
          - text: water. <b>
        - list:
          - listitem:
            - text: Soak
            - list:
              - listitem: Ten minutes
          - listitem: Rinse
        - paragraph:
          - text: Tap here or
          - link "there"
        - paragraph:
          - 'link "[Picture: Label]"'
        - table:
          - rowgroup:
            - row "Age Chest"
            - row "2 years 21"
        - blockquote: Deep down
        - paragraph:
          - link "Ask us.":
            - /url: /bn/help
          - text: Returns and exchanges are accepted within 3 days of delivery.
        - img "A care label"
    `);
    await expectAccessible(page);
  });

  await test.step("it gets Bangla through an input method, and a new address", async () => {
    await page.goto(editorAddress);
    await admin.field("Text in Bangla").click();
    const keyboard = await page.context().newCDPSession(page);
    for (const typed of ["ক", "ক্", "ক্ষ"]) {
      const end = typed.length;
      await keyboard.send("Input.imeSetComposition", {
        text: typed,
        selectionStart: end,
        selectionEnd: end,
      });
    }
    await keyboard.send("Input.insertText", { text: "ক্ষার দেবেন না" });
    await admin.field("Address").fill("Washing");
    await saveAndPublish(admin);
    await expect
      .poll(async () => (await request.get("/bn/pages/washing")).text())
      .toContain('<meta name="description" content="ক্ষার দেবেন না"/>');
    const moved = async () => {
      const reply = await request.get("/bn/pages/care-guide?utm_source=fb", { maxRedirects: 0 });
      return [reply.status(), reply.headers().location];
    };
    await expect.poll(moved).toEqual([301, "/bn/pages/washing?utm_source=fb"]);
  });
});

test("a policy starts from the standard text, survives two tabs, and goes back", { tag }, async ({
  page,
  shop,
  context,
  request,
  errors,
}) => {
  errors.allow(/status of (401|409)/);
  const plain = async () => (await request.get("/api/v1/policies/return-refund/en")).json();
  const [admin, other] = [new AdminPage(page), new AdminPage(await context.newPage())];
  await admin.signIn(await addLogin(shop), PAGES);
  await page.getByRole("link", { name: "Return & Refund Policy" }).click();
  await admin.button("Start from the standard text").click();
  await expect(admin.field("Text")).toContainText("{returnPromise}");
  await expect(admin.field("Text in Bangla")).toContainText("{returnPromise}");

  await other.page.goto(page.url());
  await other.field("Text").fill("No returns.");
  await saveAndPublish(other);
  await admin.button("Save draft").click();
  await expect(page.getByText("theirs is “No returns.”, yours is “We want")).toBeVisible();
  await admin.button("Use mine").click();
  await saveAndPublish(admin);
  expect((await plain()).text).toContain("within 3 days of delivery.\n\n# What can be returned");

  await admin.button("Go back to the standard text").click();
  await admin.confirm("Use the standard text");
  await expect(admin.field("Text")).toHaveText("");
  await publish(admin);
  expect(await plain()).toBeNull();
});
