import { fetchOrder, type PayableOrder } from "poshak/shared/api/orders";
import { fetchHeldUntil } from "poshak/shared/api/payments";
import type { LoaderArgs } from "poshak/shared/page/loader";
import { orderStage } from "../../payment/order-stage";

interface PaymentData {
  orderId: string;
  order: PayableOrder | null;
  heldUntil: number | null;
}

export async function loader({ api, params, shop }: LoaderArgs): Promise<PaymentData> {
  const orderId = params.id ?? "";
  const order = await fetchOrder(api, orderId);
  const held = shop.features.extras && orderStage(order) === "payable";
  return { orderId, order, heldUntil: held ? await fetchHeldUntil(api, orderId) : null };
}
