import { expect } from "@playwright/test";
import { expectAccessible, visit } from "poshak/qa/checks";
import { PHONE } from "poshak/qa/config";
import { addLogin } from "poshak/qa/pages/admin";
import { test } from "poshak/qa/test";
import { AdminOrdersPage } from "../../src/pages/admin-orders";

const OXFORD = "/classic-oxford-shirt/SH-201";
/** Sold out in S and XXL. */
const CHECK = "/brushed-check-shirt/SH-203";

test.use({ ownShop: {}, viewport: PHONE });

test("measurements find a size, and a sold-out one reaches the owner as demand", {
  tag: ["@mf-catalog", "@mf-admin"],
}, async ({ page, shop, errors }) => {
  errors.allow(/status of 401/);
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const dialog = page.getByRole("dialog");
  const sent: string[] = [];
  page.on("request", (request) => sent.push(`${request.url()} ${request.postData()}`));

  await test.step("the finder says why, and chooses the size", async () => {
    await visit(page, OXFORD);
    await button("Find my size").click();
    await dialog.getByLabel("Chest").fill("৪২.৭৫");
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await expect(dialog).toContainText("We suggest XXLChest 42.75 inXXL measures 46 in around.");
    await expect(dialog).toContainText("You are between XL and XXL.");
    await expectAccessible(page);
    await button("Choose XXL").click();
    await expect(page.getByRole("radio", { name: "XXL" })).toBeChecked();
  });

  await test.step("another product knows them, and nothing moves when it says so", async () => {
    await visit(page, CHECK);
    await expect(button("Your size: XXL")).toBeVisible();
    const places = () =>
      Promise.all(
        [button("Tell me when it is back"), page.getByText("Description")].map((one) =>
          one.evaluate((element: HTMLElement) => [element.offsetLeft, element.offsetTop]),
        ),
      );
    const withSuggestion = await places();
    await button("Your size: XXL").click();
    await expect(dialog).toContainText("XXL is sold out.");
    await dialog.getByRole("button", { name: "Tell me when it is back" }).click();
    await expect(dialog.getByRole("radio", { name: "XXL" })).toBeChecked();
    await dialog.getByLabel("E-mail address").fill("waiting@mail.example");
    await expectAccessible(page);
    await button("Tell me").click();
    await expect(dialog).toContainText("when Brushed Check Shirt, Rust, XXL is back");
    await page.goBack();

    await button("Your size: XXL").click();
    await button("Forget my measurements").click();
    await expect(button("Find my size")).toBeVisible();
    await expect(dialog).toBeHidden();
    expect(await places()).toEqual(withSuggestion);
    expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain("42.75");
    expect(sent.filter((request) => /42\.75|৪২|%E0%A7%AA/.test(request))).toEqual([]);
  });

  await test.step("the dashboard leads to the list, and the list to the stock", async () => {
    await new AdminOrdersPage(page).signIn(await addLogin(shop));
    const wanted = page.getByRole("region", { name: "Most wanted" });
    await expect(wanted).toContainText("Brushed Check Shirt (Rust, XXL)1 waiting");
    await wanted.getByRole("link", { name: "See all" }).click();
    await expect(page.getByRole("main")).toContainText("Rust, XXL");
    await expect(page.getByRole("heading", { name: "Waiting list" })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Brushed Check Shirt" }).click();
    await expect(page.getByText("Sold out, 1 waiting")).toBeVisible();
  });
});
