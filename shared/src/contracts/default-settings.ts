import type { Shop, ShopSettings } from "./shop";

/** A shop whose owner has set nothing yet. */
export const DEFAULT_SETTINGS: ShopSettings = {
  name: "Poshak",
  logo: "",
  contacts: { phone: "", email: "", address: "", messenger: "", whatsapp: "" },
  registration: { tradeLicence: "", dbid: "" },
  social: {
    facebook: "https://www.facebook.com/",
    twitter: "",
    instagram: "https://www.instagram.com/",
    tiktok: "",
  },
  video: { url: "/demo/clip.mp4", poster: "/demo/poster-1280.webp" },
  checkout: { addressRequired: false, emailRequired: true },
};

/** What the storefront assumes of a backend that does not describe itself. */
export const plainShop: Shop = {
  ...DEFAULT_SETTINGS,
  features: { extras: false, stripeKey: null, sslcommerz: false },
};
