import { isApiError } from "poshak/shared/api/api-error";
import { call } from "poshak/shared/api/call";
import { type City, fetchCities } from "poshak/shared/api/cities";
import { checkCoupon } from "poshak/shared/api/coupons";
import type { CouponTerms } from "poshak/shared/contracts/coupon-discount";
import { plainShop } from "poshak/shared/contracts/default-settings";
import { type Shop, shopSchema } from "poshak/shared/contracts/shop";
import type { Api } from "poshak/shared/contracts/transport";
import { need } from "./need";

export const NO_TEST_ORDERS = "Under API_URL a preview takes no orders.";

/** What the shop's API offers besides its catalogue. */
export class Backend {
  constructor(private readonly api: Api) {}

  async shop(): Promise<Shop> {
    return call(this.api, { path: "/api/v1/shop" }, shopSchema).catch((error: unknown) => {
      if (isApiError(error) && error.status === 404) return plainShop;
      throw error;
    });
  }

  async needExtras(feature: string): Promise<void> {
    const { extras } = (await this.shop()).features;
    need(extras, `The backend at API_URL has only the core calls, which hides ${feature}.`);
  }

  /** An empty order is malformed to the shop's own API, and never reaches another. */
  async takesTestOrders(): Promise<boolean> {
    const { body } = await this.api({ method: "POST", path: "/api/Order/AddOrder", body: {} });
    return (body as { Code?: string } | null)?.Code !== "preview";
  }

  async needTestOrders(): Promise<void> {
    need(await this.takesTestOrders(), NO_TEST_ORDERS);
  }

  /** The cheapest to deliver to first. */
  async cities(locale: "en" | "bn" = "en"): Promise<[City, ...City[]]> {
    const cities = await fetchCities(this.api, locale);
    const [first, ...others] = cities.sort((a, b) => a.deliveryCharge - b.deliveryCharge);
    if (!first) throw new Error("The shop delivers to no city.");
    return [first, ...others];
  }

  /** The coupon that `QA_COUPON` names. */
  async coupon(): Promise<CouponTerms> {
    const code = need(process.env.QA_COUPON || undefined, "Set QA_COUPON to a coupon's code.");
    await this.needTestOrders();
    const check = await checkCoupon(this.api, code);
    return need(check.ok && check.terms, `The shop refuses the coupon in QA_COUPON, ${code}.`);
  }
}
