import { expect } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { PHONE } from "../../src/config";
import { AdminPage } from "../../src/pages/admin";
import { BUYER } from "../../src/pages/cart-checkout";
import { test } from "../../src/test";
import { ownerOf } from "../../test/owner";
import { shopper } from "../../test/shopper";

test.skip(!process.env.LONG);
test.use({ viewport: PHONE, ownShop: {} });

const ID = "8N7A6B5C4D";
const numbers = { bKash: "01911111111", Nagad: "", Rocket: "" };

const everySize = (change: object) => (product) => {
  for (const size of product.colours.flatMap(({ sizes }) => sizes)) Object.assign(size, change);
};

test("Buy Now asks for an advance that the owner has just turned on, in Bangla too", async ({
  page,
  shop,
  request,
}) => {
  const { checkout } = shopper(page);
  const owner = await ownerOf(shop, request);
  const product = await (await request.get("/api/Product/GetProductbycodeName?sku=SH-201")).json();
  const query = new URLSearchParams({
    sku: "SH-201",
    colour: product.variants[0].color,
    size: "M",
  });
  await visit(page, `/checkout/now?${query}`);
  await checkout.fillIn({ ...BUYER, city: "Sylhet" });
  await owner.call("PUT", "/send-money", { numbers, advance: "always", cityIds: [] });
  await checkout.placeButton.click();
  const steps = page.getByRole("region", { name: "Send the delivery charge first" });
  await expect(steps).toContainText(/other Tk 1,850.*01911111111.*Tk 130/);
  await checkout
    .field("Transaction ID")
    .fill(`Send Money Tk 130.00 successful. TrxID ${ID} at 10/03`);
  await expect(checkout.field("Transaction ID")).toHaveValue(ID);

  await visit(page, `/bn/checkout/now?${query}`);
  await expect(checkout.field("ট্রানজেকশন আইডি")).toHaveValue(ID);
  await checkout.main.locator("form [type=submit]").click();
  await expect(checkout.main).toContainText(/৳১৩০ আমরা যাচাই করছি। বাকি ৳১,৮৫০/);
});

test("a shopper who has paid keeps their id through a new price, and says what they sent", async ({
  page,
  shop,
  request,
  errors,
}) => {
  errors.allow(/401/);
  const { checkout, lineOf, openWithShirt } = shopper(page);
  const owner = await ownerOf(shop, request);
  await owner.call("PUT", "/send-money", { numbers, advance: "never", cityIds: [] });
  await openWithShirt("/checkout");
  await checkout.fillIn();
  await checkout.main.getByRole("radio", { name: /^Send Money/ }).check();
  await checkout.field("Transaction ID").fill(ID);
  await owner.editProduct((await lineOf("SH-201", "M")).PRODUCT_ID, everySize({ price: 1900 }));
  await checkout.placeButton.click();
  await expect(checkout.main).toContainText("We have your transaction ID and phone number");
  await checkout.field("I sent Tk 1,930").check();
  await checkout.placeButton.click();
  await expect(checkout.main).toContainText("Tk 1,930 that you sent. That leaves Tk 50");
  const { claims } = await owner.call("GET", "/payment-claims?show=all");
  expect(claims).toMatchObject([{ amount: 1930, order: { number: "1001" } }]);

  await new AdminPage(page).signIn(owner.login, "/admin/orders/1");
  await page.getByRole("link", { name: "Invoice" }).click();
  await expect(page.getByRole("article")).toContainText("Sent, not yet checkedTk 1,930.00");
  await page.goBack();
  await page.getByRole("link", { name: "Packing slip" }).click();
  await expect(page.getByRole("article")).toContainText("Check the payment first");
});

test("a shopper who comes back to a sold-out piece tells the shop, and staff send the money back", async ({
  page,
  shop,
  request,
  errors,
}) => {
  errors.allow(/401/);
  const { checkout, lineOf, store } = shopper(page);
  const owner = await ownerOf(shop, request);
  await owner.call("PUT", "/send-money", { numbers, advance: "always", cityIds: [] });
  const line = await lineOf("SH-203", "XL", { SKU_CODE: "SH-203" });
  await store({ cart: [line] });
  await visit(page, "/checkout");
  await checkout.fillIn();
  await checkout.button("Copy").first().click();
  const { colours } = await owner.call("GET", `/products/${line.PRODUCT_ID}`);
  const sizeId = colours[0].sizes.find(({ name }) => name === "XL").id;
  const lines = [{ sizeId, quantity: line.sizeQuantity }];
  await owner.call("POST", "/orders", {
    source: "phone",
    name: "Quick",
    phone: "01812345678",
    lines,
  });

  await page.reload();
  await untilLive(page);
  await expect(checkout.main).toContainText("Please do not send money");
  await checkout.main.getByRole("button", { name: /^Remove/ }).click();
  await checkout.field("Transaction ID").fill(ID);
  await checkout.button("Tell the shop").click();
  await expect(checkout.button("Tell the shop")).toBeHidden();

  const admin = new AdminPage(page);
  await admin.signIn(owner.login, "/admin/send-money");
  await expect(admin.panel("Tk 80 by bKash")).toContainText(
    `${ID}No order${BUYER.name}${BUYER.phone}`,
  );
  await admin.button("I sent it back").click();
  await admin.confirm("Mark as sent back");
  await expect(page.getByText("Nothing is waiting to be checked.")).toBeVisible();
});
