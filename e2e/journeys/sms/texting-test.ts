import { startSmsGateway } from "../../../platform/api/test/stand-ins/sms";
import { ownerOf } from "../../test/owner";
import { test as base } from "../payments/paying-test";

/** A shop of its own, with an SMS gateway and an owner. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async gateway({}, use) {
    const gateway = await startSmsGateway();
    await use(gateway);
    await gateway.close();
  },
  ownShop: ({ gateway, providers }, use) =>
    use({ settings: { ...gateway.settings, ...providers.sslcommerz.settings } }),
  async owner({ shop, request }, use) {
    const owner = await ownerOf(shop, request);
    const choose = async (choices) =>
      owner.call("PUT", "/sms/choices", {
        ...(await owner.call("GET", "/sms/choices")),
        ...choices,
      });
    await use({ ...owner, choose });
  },
});

export function codeStep(page) {
  const dialog = page.getByRole("dialog");
  return {
    dialog,
    input: dialog.locator('[autocomplete="one-time-code"]'),
    button: (name) => dialog.getByRole("button", { name, exact: true }),
  };
}

export const inBangla = (digits) => digits.replace(/\d/g, (digit) => "০১২৩৪৫৬৭৮৯"[digit]);
