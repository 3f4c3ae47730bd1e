import { expect } from "@playwright/test";
import { journeysConfig, PHONE } from "../../src/config";
import { test } from "../../src/test";
import { BANGLA, openPackingTable } from "./packing-table";
import { deviceFontsOf, watchPrinting } from "./printer";

const launch = journeysConfig(".").use?.launchOptions;
const FAKE_CAMERA = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"];

test.skip(!process.env.LONG, "A long check");
test.use({
  ownShop: {},
  viewport: PHONE,
  launchOptions: { ...launch, args: [...(launch?.args ?? []), ...FAKE_CAMERA] },
});
test.beforeEach(({ errors }) => errors.allow(/status of (401|409)|ERR_FAILED/));

test("the camera reads a label once, and is released afterwards", async ({ page, shop }) => {
  // Chromium on Linux has no reader. This one answers only for a picture that is really playing.
  await page.addInitScript(() => {
    class BarcodeDetector {
      async detect(video: HTMLVideoElement) {
        sessionStorage.frames = Number(sessionStorage.frames ?? 0) + 1;
        return video.videoWidth > 0 ? [{ rawValue: "1001" }] : [];
      }
    }
    Object.assign(window, { BarcodeDetector });
  });
  const { desk, confirmed } = await openPackingTable(page, shop);
  await confirmed();
  let lookUps = 0;
  page.on("request", (request) => (lookUps += Number(request.url().includes("/scan?code"))));
  await desk.goTo("Scan");
  await desk.button("Camera").click();
  await expect(page.getByText("Ready to hand over")).toBeVisible();
  await page.waitForFunction(() => Number(sessionStorage.frames) > 5);
  expect(lookUps).toBe(1);

  const stream = await page.locator("video").evaluateHandle((video: any) => video.srcObject);
  await desk.button("Stop").click();
  await expect.poll(() => stream.evaluate(({ active }) => active)).toBe(false);
});

test("scans survive a Bangla layout, a colleague and lost replies", async ({ page, shop }) => {
  const { desk, get, change, confirmed, scan, sizes } = await openPackingTable(page, shop);
  const order = await confirmed({ lines: [{ sizeId: sizes[0]?.sizeId, quantity: 3 }] });
  await change(order.id, { action: "ship", courier: "RedX", consignment: "RX7" });
  await confirmed();
  const verdict = desk.panel("Latest scan").getByRole("heading");
  await desk.goTo("Scan");

  await test.step("the keys of RX7 arrive as Bangla, while a button has the focus", async () => {
    await desk.button("Courier for unbooked ones").focus();
    const session = await page.context().newCDPSession(page);
    for (const [code, key] of Object.entries({ KeyR: "ফ", KeyX: "ৌ", Digit7: "৭" })) {
      await session.send("Input.dispatchKeyEvent", { type: "keyDown", code, key, text: key });
    }
    await page.keyboard.press("Enter");
    await expect(verdict).toHaveText("Already handed over");
  });

  await test.step("one piece comes back once, though it is saved twice", async () => {
    await desk.button("Take it back").click();
    await desk.button("One less").click({ clickCount: 2 });
    await page.route("**/changes", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await desk.button("Save").click();
    await expect(desk.dialog.getByRole("alert")).toContainText("did not answer");
    await desk.confirm("Save");
    await expect(verdict).toHaveText("Taken back");
    expect((await get("orders/1")).lines).toMatchObject([{ returned: 1 }]);
  });

  await test.step("a parcel that a colleague cancels after its scan does not leave", async () => {
    await scan("1002");
    await desk.button("Choose the courier").click();
    await desk.fill({ Courier: "RedX" });
    await desk.confirm("Save");
    await change(2, { action: "cancel" });
    await desk.button("Hand over to RedX").click();
    await expect(verdict).toHaveText("Do not send");
  });
});

test("labels do not print without their fonts, or after a parcel has changed", async ({
  page,
  shop,
}) => {
  const prints = await watchPrinting(page);
  const { desk, change, confirmed } = await openPackingTable(page, shop);
  await confirmed(BANGLA);
  await confirmed();
  const address = "/admin/orders/labels?parcels=1001,1002&print";
  const alert = page.getByRole("main").getByRole("alert");

  await page.route("**/*bengali-700*", (route) => route.abort());
  await page.goto(address);
  await expect(alert).toContainText("A font did not arrive");
  await expect(page).not.toHaveURL(/print/);
  expect(await prints()).toBe(0);
  await page.unrouteAll();
  await page.goto(address);
  await expect.poll(prints).toBe(1);

  await change(2, { action: "cancel" });
  await desk.button("Print 2 labels").click();
  await expect(alert).toContainText("1002: This parcel was cancelled.");
  expect(await prints()).toBe(1);
  await desk.button("Print 1 label").click();
  await expect.poll(prints).toBe(2);
});

test("an invoice keeps the BIN and the VAT that it was placed under", async ({ page, shop }) => {
  const { desk, change, confirmed } = await openPackingTable(page, shop);
  async function setVat(rate: string) {
    await page.goto("/admin/settings?tab=vat");
    await desk.fill({ BIN: "০০০১২৩৪৫৬০১০১", "VAT included in prices": rate });
    await desk.button("Save").click();
    await expect(page.getByText("Saved for new orders")).toBeVisible();
  }
  await setVat("৭.৫%");
  const { subtotal } = await confirmed(BANGLA);
  await change(1, { action: "edit", discount: subtotal - 1075 });
  await setVat("");
  await confirmed();

  await page.goto("/admin/orders/invoices?ids=1,2");
  const [first, second] = [page.getByLabel("Invoice 1001"), page.getByLabel("Invoice 1002")];
  await expect(first).toContainText("BIN 000123456-0101");
  await expect(first).toContainText("Goods include 7.5% VATTk 75.00");
  await expect(second).not.toContainText("VAT");
  await expect.poll(() => deviceFontsOf(page, "address strong")).toEqual([]);
});
