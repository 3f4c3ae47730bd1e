import { expect } from "@playwright/test";
import { visit } from "../../src/checks";
import { ContentPage } from "../../src/pages/content";
import { FramePage } from "../../src/pages/frame";
import { OrdersPage } from "../../src/pages/orders";
import { test } from "../../src/test";

test.use({ ownShop: { empty: true } });

test("pages show what the owner wrote, as text", {
  tag: ["@shell", "@mf-content", "@mf-orders"],
}, async ({ page, shop }) => {
  const login = { email: "owner@shop.example", password: "a long password" };
  const token = /setup\?token=(\S+)/.exec(shop.output)?.[1];
  const save = (method: string, path: string, data: object) =>
    page.request.fetch(`/api/v1/admin/${path}`, {
      method,
      data,
      headers: { "x-poshak-admin": "1" },
      failOnStatusCode: true,
    });
  const name = `</script><i>"N&N"`;
  await save("POST", "setup", { ...login, token });
  await save("PUT", "policies/return-refund/en", { text: "# <i>Ours</i>\n- 7 days" });
  await save("PUT", "settings", {
    name,
    contacts: {
      phone: "01000-111222",
      email: "hi@shop.example",
      address: "",
      messenger: "",
      whatsapp: "01000-111222",
    },
    registration: { tradeLicence: "TRAD/1/2025", dbid: "987654321" },
  });

  const { main } = new ContentPage(page);
  const { header, footer } = new FramePage(page);
  await visit(page, "/");
  await expect(header).toContainText(name);
  await expect(footer).toContainText("Trade licence TRAD/1/2025 · DBID 987654321");
  const structured = await page.locator("[type='application/ld+json']").textContent();
  expect(JSON.parse(structured!).name).toBe(name);

  await footer.getByRole("link", { name: "Contact Us" }).click();
  await expect(page).toHaveTitle(`Contact Us | ${name}`);
  await expect(main.getByRole("link", { name: "01000-111222" })).toHaveAttribute(
    "href",
    "tel:01000111222",
  );
  await expect(main.getByRole("link", { name: "hi@shop.example" })).toHaveAttribute(
    "href",
    "mailto:hi@shop.example",
  );

  await header.getByRole("link", { name: "Help" }).click();
  await expect(main.getByRole("link", { name: "WhatsApp" })).toHaveAttribute(
    "href",
    "https://wa.me/8801000111222",
  );
  await expect(main.getByRole("link", { name: "Messenger" })).toHaveCount(0);

  await main.getByRole("link", { name: "Track an order" }).click();
  const json = { TrackingNumber: "T-1", TotalAmount: 100 };
  await page.route("**/GetOrderInfobyTracking*", (route) => route.fulfill({ json }));
  await new OrdersPage(page).track("T-1");
  await expect(main.getByRole("link", { name: "WhatsApp" })).toHaveAttribute(
    "href",
    "https://wa.me/8801000111222?text=About%20my%20order%20T-1",
  );
  await expect(main.getByRole("link", { name: "Call" })).toHaveAttribute("href", "tel:01000111222");

  for (const path of ["/return-refund", "/bn/return-refund"]) {
    await visit(page, path);
    await expect(main.getByRole("article")).toHaveText("<i>Ours</i>7 days");
  }
});
