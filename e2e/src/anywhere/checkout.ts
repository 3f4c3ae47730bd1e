import { expect } from "@playwright/test";
import { untilLive } from "../checks";
import { BUYER } from "../pages/cart-checkout";
import { crossing } from "./kit/crossing";
import { need } from "./kit/need";
import { exactly } from "./kit/shopper";
import { test } from "./kit/test";

export function checkout(): void {
  test(
    "the form names each thing that the shop requires",
    crossing("checkout"),
    async ({ shopper, wares, backend }) => {
      const { emailRequired, addressRequired } = (await backend.shop()).checkout;
      await shopper.arriveWith(await wares.item(), "/checkout");
      await shopper.checkout.placeButton.click();
      await expect(shopper.main.getByRole("alert")).toHaveText([
        "Full Name is required",
        ...(emailRequired ? ["Email is required"] : []),
        "Phone number is required",
        ...(addressRequired ? ["Town/City is required", "Address is required"] : []),
        "Please select terms and condition",
      ]);
      await expect(shopper.checkout.field("Full Name")).toBeFocused();
    },
  );

  test(
    "a number that is no mobile number is refused at its field",
    crossing("checkout"),
    async ({ shopper, wares, backend }) => {
      await backend.needExtras("the check of phone numbers");
      const [city] = await backend.cities();
      const phone = shopper.checkout.field("Phone No.");
      await shopper.arriveWith(await wares.item(), "/checkout");
      await shopper.fillIn(city);
      await phone.fill("12345");
      await shopper.checkout.placeButton.click();
      await expect(phone).toHaveAccessibleDescription(/Enter a mobile number/);
    },
  );

  test(
    "the delivery charge and the total follow the city",
    crossing("checkout"),
    async ({ shopper, wares, backend }) => {
      const { checkout: form } = shopper;
      const [item, cities] = [await wares.item(), await backend.cities()];
      await shopper.arriveWith(item, "/checkout");
      for (const { name, deliveryCharge } of [cities[0], ...cities.slice(-1)]) {
        await form.field("Town/City").selectOption({ label: name });
        await expect(form.amount("Delivery Charge")).toHaveText(exactly(deliveryCharge));
        await expect(form.amount("Total")).toHaveText(exactly(item.size.price + deliveryCharge));
      }
    },
  );

  test(
    "what was typed outlives a reload",
    crossing("checkout"),
    async ({ page, shopper, wares, backend }) => {
      const [city] = await backend.cities();
      await shopper.arriveWith(await wares.item(), "/checkout");
      await shopper.fillIn(city);
      await page.reload();
      await untilLive(page);
      await expect(shopper.checkout.field("Full Name")).toHaveValue(BUYER.name);
      await expect(shopper.checkout.field("Address Line 1")).toHaveValue(BUYER.address);
    },
  );

  test(
    "an order needs no address, and says that delivery is to be added",
    crossing("checkout", "confirmation", "tracking"),
    async ({ shopper, wares, backend, deployment }) => {
      deployment.needRecent("mf-cart-checkout", "delivery that is added later");
      deployment.needRecent("mf-orders", "delivery that is added later");
      const { checkout: form, orders } = shopper;
      need(!(await backend.shop()).checkout.addressRequired, "The shop requires an address.");
      await backend.needTestOrders();
      await shopper.arriveWith(await wares.item(), "/checkout");
      await form.fillIn({ ...BUYER, city: "Select City", address: "" });
      await expect(form.amount("Delivery Charge")).toHaveText("To be added");
      await form.placeButton.click();
      await orders.confirmedId();
      await form.link("Track Order").click();
      await expect(orders.main).toContainText("This total does not include delivery yet.");
    },
  );

  test(
    "a slow order cannot be sent twice, and empties the cart in every tab",
    crossing("checkout", "cart", "confirmation"),
    async ({ shopper, wares, backend, faults }) => {
      await backend.needTestOrders();
      const [city] = await backend.cities();
      await shopper.arriveWith(await wares.item(), "/checkout");
      const other = await shopper.inNewTab();
      await other.visit("/cart");
      await other.expectBag(1);
      const release = await faults.delayCall("AddOrder");
      await shopper.fillIn(city);
      await shopper.checkout.placeButton.click();
      await expect(shopper.checkout.button("Placing Order...")).toBeDisabled();
      release();
      await shopper.orders.confirmedId();
      await expect(other.main).toContainText("Your cart is empty");
    },
  );

  test(
    "an order whose reply is lost is found, and not placed again",
    crossing("checkout", "confirmation"),
    async ({ page, shopper, wares, backend, faults, deployment }) => {
      deployment.needRecent("mf-cart-checkout", "looking a lost order up by itself");
      await backend.needTestOrders();
      const [city] = await backend.cities();
      await shopper.arriveWith(await wares.item(), "/checkout");
      const keys = new Set<string | undefined>();
      page.on("request", (request) => {
        if (request.url().endsWith("/AddOrder")) keys.add(request.headers()["idempotency-key"]);
      });
      await faults.dropReply("AddOrder");
      await shopper.order(city);
      await shopper.expectBag(0);
      expect([...keys]).toEqual([expect.any(String)]);
    },
  );
}
