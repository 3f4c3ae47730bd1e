import type { Shopkeeper } from "./shopkeeper";
import { AWKWARD_TEXT } from "./stock-shop";

/** Leaves something in each corner of the back office that is not a product or an order. */
export async function runOffice(keeper: Shopkeeper): Promise<void> {
  await keeper.admin("PUT", "/settings", {
    name: "Nakshi",
    registration: { tradeLicence: "TRAD/1234", dbid: "5678" },
  });
  await keeper.admin("PUT", "/policies/return-refund/bn", { text: "সাত দিনের মধ্যে ফেরত দিন।" });
  const { version } = await keeper.admin("GET", "/synonyms");
  await keeper.admin("PUT", "/synonyms", { version, groups: [["oxford", "officewear"]] });
  await keeper.admin("POST", "/blocked-phones", { phone: "01900000000", reason: "Refused twice" });
  await keeper.admin("POST", "/staff", {
    email: "packer@shop.example",
    role: "staff",
    password: "also-only-for-this-fixture",
  });

  const email = "reader@mail.example";
  await keeper.call("POST", "/api/Subscription/AddSubscription", { stremail: email });
  const message = { TYPE: "C", name: "A Reader", email, message: AWKWARD_TEXT };
  await keeper.call("POST", "/api/Master/AddContact", message);
}
