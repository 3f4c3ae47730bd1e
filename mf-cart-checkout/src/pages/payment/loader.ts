import { fetchCities } from "poshak/shared/api/cities";
import { fetchOrder, type PayableOrder } from "poshak/shared/api/orders";
import { fetchHold, type Hold } from "poshak/shared/api/payments";
import type { LoaderArgs } from "poshak/shared/page/loader";
import { orderStage } from "../../payment/order-stage";

interface PaymentData {
  orderId: string;
  order: PayableOrder | null;
  hold: Hold | null;
  /** The name of the city that the order goes to. */
  city: string | null;
}

export async function loader({ api, params, shop, locale }: LoaderArgs): Promise<PaymentData> {
  const orderId = params.id ?? "";
  const order = await fetchOrder(api, orderId);
  const isHeld = shop.features.extras && orderStage(order) === "payable";
  if (!isHeld) return { orderId, order, hold: null, city: null };
  const [hold, cities] = await Promise.all([fetchHold(api, orderId), fetchCities(api, locale)]);
  const city = cities.find(({ id }) => id === hold.details?.cityId)?.name ?? null;
  return { orderId, order, hold, city };
}
