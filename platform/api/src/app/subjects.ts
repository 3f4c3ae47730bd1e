import { openShelves } from "../catalog/browsing/shelves";
import { catalogSubject } from "../catalog/subject";
import { checkoutSubject } from "../checkout/subject";
import { coreCallsSubject } from "../core-calls/subject";
import { couponsSubject } from "../coupons/subject";
import { payoutsSubject } from "../couriers/payouts/subject";
import { couriersSubject } from "../couriers/subject";
import { trackingSubject } from "../couriers/tracking/subject";
import { customersSubject } from "../customers/subject";
import { demoSubject } from "../demo/subject";
import { documentsSubject } from "../documents/subject";
import { feedsSubject } from "../feeds/subject";
import { homeSubject } from "../home/subject";
import { importSubject } from "../import/subject";
import { inboxSubject } from "../inbox/subject";
import type { ApiContext, Subject } from "../kernel/context";
import { marketingSubject } from "../marketing/subject";
import { provePhone } from "../notices/sms/prove-phone";
import { smsSubject } from "../notices/sms/subject";
import { stockAlertsSubject } from "../notices/stock-alerts/subject";
import { orderDeskSubject } from "../order-desk/subject";
import { outboxSubject } from "../outbox/subject";
import { pagesSubject } from "../pages/subject";
import { paymentsSubject } from "../payments/subject";
import { photosSubject } from "../photos/subject";
import { placesSubject } from "../places/subject";
import { Destinations } from "../redirects/destinations";
import { redirectsSubject } from "../redirects/subject";
import { releasesSubject } from "../releases/subject";
import { reportsSubject } from "../reports/subject";
import { reviewsSubject } from "../reviews/subject";
import { shopSubject } from "../shop/subject";
import { staffSubject } from "../staff/subject";
import { upkeepSubject } from "../upkeep/subject";
import { iconRoutes } from "./icon-routes";
import { previewRoute } from "./previews";
import { senderOf } from "./sender";
import { shopRoute } from "./shop-route";

/** Every folder that has routes or jobs, given what it needs and may not import. */
export function subjectsOf(context: ApiContext): Subject[] {
  const { db } = context;
  const shelves = openShelves(context);
  context.offerRetiredTags?.(() => shelves.catalog.takeRetiredTags());
  const destinations = new Destinations(context, shelves);
  return [
    shopRoute,
    previewRoute,
    iconRoutes,
    coreCallsSubject(shelves),
    checkoutSubject,
    orderDeskSubject,
    importSubject(destinations),
    feedsSubject,
    homeSubject(shelves),
    reportsSubject,
    upkeepSubject,
    demoSubject,
    pagesSubject,
    paymentsSubject(provePhone),
    couriersSubject,
    trackingSubject,
    payoutsSubject,
    couponsSubject,
    customersSubject,
    reviewsSubject(shelves),
    smsSubject,
    stockAlertsSubject,
    inboxSubject,
    marketingSubject,
    redirectsSubject(shelves, destinations),
    catalogSubject(shelves),
    photosSubject,
    placesSubject,
    releasesSubject,
    shopSubject,
    staffSubject,
    outboxSubject(senderOf(db)),
    documentsSubject,
  ];
}
