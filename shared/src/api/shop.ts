import { type Shop, shopSchema } from "../contracts/shop";
import type { Api } from "../contracts/transport";
import { call } from "./call";

/** What the storefront assumes of a backend that does not describe itself. */
export const plainShop: Shop = {
  name: "Poshak",
  logo: "",
  shareImage: "",
  contacts: { phone: "", email: "", address: "", messenger: "", whatsapp: "" },
  registration: { tradeLicence: "", dbid: "" },
  social: {
    facebook: "https://www.facebook.com/",
    twitter: "",
    instagram: "https://www.instagram.com/",
    tiktok: "",
  },
  video: { url: "", poster: "" },
  checkout: { addressRequired: false, emailRequired: true },
  features: { extras: false, stripeKey: null, sslcommerz: false },
};

export function fetchShop(api: Api): Promise<Shop> {
  return call(api, { path: "/api/v1/shop" }, shopSchema);
}
