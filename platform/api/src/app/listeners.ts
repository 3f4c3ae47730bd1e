import type { CategoryMerged } from "../catalog/groups/facts";
import { hearPayout } from "../couriers/payouts/hear-payout";
import { followOrder } from "../customers/follow-orders";
import type { Listeners } from "../kernel/facts";
import type { ApiSettings } from "../kernel/settings";
import { countPurchase } from "../marketing/purchases/count-purchase";
import { orderMail, parcelMail } from "../notices/queue-order-mail";
import { orderSms, parcelSms } from "../notices/sms/order-sms";
import { withdrawShippedText } from "../notices/sms/waiting-texts";
import { endCancelled } from "../order-desk/booking/follow-cancellation";
import { followChange } from "../order-desk/booking/follow-change";
import { followNews } from "../order-desk/booking/follow-news";
import type { Order } from "../orders/tables";
import { followMovedPages, refuseSharedSlugs } from "../pages/page-slugs";
import { copyPublishedPolicies } from "../pages/plain-policies";
import { providerInLetters } from "../payments/providers";
import { heldUntil } from "../payments/timing";
import { keepOldAddresses } from "../redirects/keep-old-addresses";
import { inviteReview } from "../reviews/review-link";
import { noteTestOrder } from "../upkeep/opening/own-orders";
import { ERASERS } from "./erasers";

/** Who hears of what, in this order. */
export function listeners(settings: ApiSettings): Listeners {
  const payments = {
    providerLabel: providerInLetters,
    heldUntil: (order: Order): number => heldUntil(order, settings),
  };
  return {
    "order-changed": [
      orderMail(payments, settings),
      orderSms(settings),
      countPurchase(settings),
      noteTestOrder,
      followChange,
      followOrder,
    ],
    "parcel-shipped": [parcelMail(payments), parcelSms(settings)],
    "news-arrived": [followNews],
    "parcel-news": [endCancelled, withdrawShippedText, hearPayout],
    "order-delivered": [inviteReview],
    "customer-erased": ERASERS,
    "category-merged": [(trx, merged: CategoryMerged) => keepOldAddresses(trx, [merged])],
    "version-published": [
      refuseSharedSlugs,
      copyPublishedPolicies,
      followMovedPages(keepOldAddresses),
    ],
  };
}
