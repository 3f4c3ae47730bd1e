import type { OpeningStep } from "@poshak/admin-contracts/opening";
import { withoutSamples } from "@poshak/admin-contracts/sample-settings";
import { standardDeliveryCharge } from "poshak/internal/contracts/delivery-charge";
import { DEFAULT_SETTINGS } from "poshak/shared/contracts/default-settings";
import { POLICIES } from "poshak/shared/contracts/policy";
import { shownProducts } from "../../catalog/products/product-rows";
import type { ApiContext } from "../../kernel/context";
import { WEBHOOK } from "../../outbox/post-to-webhook";
import { readMailStatus } from "../../outbox/read-mail";
import { PROVIDERS } from "../../payments/providers";
import { readOffer } from "../../payments/send-money/settings";
import { listRatedCities } from "../../places/thana-charges";
import { readSettings } from "../../shop/read-settings";
import type { Notes } from "../notes";
import { hasWebOrder } from "./own-orders";

type Check = (shop: ApiContext, notes: Notes) => Promise<string | null>;

/** Each step's check reads the shop as shoppers have it, and says what is lacking. */
export const WHATS_MISSING: Record<OpeningStep, Check> = {
  async name({ db }, notes) {
    const { name, logo } = await readSettings(db);
    if (name === DEFAULT_SETTINGS.name) return `The shop is still called ${name}.`;
    return logo || notes["kept-name"] ? null : "No logo has been published.";
  },

  async contacts({ db }) {
    const settings = await readSettings(db);
    if (withoutSamples(settings).contacts) return "Shoppers still see sample contacts.";
    const { phone, email } = settings.contacts;
    return phone || email ? null : "Shoppers see no phone number or e-mail address.";
  },

  async products({ db }) {
    const demo = shownProducts(db).select("products.id").where("isDemo", "=", 1);
    if (await demo.limit(1).executeTakeFirst()) return "The demo products are still in the shop.";
    const onSale = await shownProducts(db)
      .innerJoin("sizes", "sizes.productId", "products.id")
      .select("products.id")
      .where("status", "=", "active")
      .where("stock", ">", 0)
      .limit(1)
      .executeTakeFirst();
    return onSale ? null : "No product is on sale and in stock.";
  },

  async delivery({ db }, notes) {
    const cities = await listRatedCities(db);
    const isOwn = cities.some(
      (city) => city.thanas || city.deliveryCharge !== standardDeliveryCharge(city.name),
    );
    return isOwn || notes["kept-delivery"] ? null : "The charges are the standard ones.";
  },

  async policies({ db }, notes) {
    const own = await db.selectFrom("policyTexts").select("policy").distinct().execute();
    if (own.length === POLICIES.length || notes["kept-policies"]) return null;
    return "Standard texts make promises in your name, and you have yet to accept them.";
  },

  async mail(shop) {
    const { hasServer, delayed } = await readMailStatus(shop);
    if (!hasServer) return "No e-mail is sent, because the shop has no mail server.";
    const sent = await shop.db
      .selectFrom("mails")
      .select("id")
      .where("sentAt", "is not", null)
      .where((eb) => eb("recipient", "is", null).or("recipient", "!=", WEBHOOK))
      .limit(1)
      .executeTakeFirst();
    if (sent) return null;
    return delayed > 0
      ? "The mail server has not taken any e-mail."
      : "No e-mail has gone out yet.";
  },

  async payment({ db, settings }, notes) {
    const isOnline = PROVIDERS.some((provider) => provider.isOn(settings));
    const hasAnotherWay = isOnline || (await readOffer(db)) !== undefined;
    return hasAnotherWay || notes["kept-payment"]
      ? null
      : "Shoppers can pay only cash on delivery.";
  },

  async "test-order"({ db }, notes) {
    if (notes["test-order"] || (await hasWebOrder(db))) return null;
    return "Nobody has ordered one of your products through the checkout.";
  },

  async backup({ db }, { backup }) {
    if (!backup) return "No backup has been made.";
    const saved = await db
      .selectFrom("products")
      .select("id")
      .where("isDemo", "=", 0)
      .where("createdAt", "<=", backup.at)
      .limit(1)
      .executeTakeFirst();
    return saved ? null : "The last backup holds none of your products.";
  },
};
