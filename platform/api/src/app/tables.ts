import type { ProductsTables } from "../catalog/products/tables";
import type { SalesTables } from "../catalog/sales/tables";
import type { SearchTables } from "../catalog/search/tables";
import type { StockTables } from "../catalog/stock/tables";
import type { CouponsTables } from "../coupons/tables";
import type { CourierAccountTables } from "../couriers/account/tables";
import type { PayoutsTables } from "../couriers/payouts/tables";
import type { CouriersTables } from "../couriers/tables";
import type { TrackingTables } from "../couriers/tracking/tables";
import type { CustomersTables } from "../customers/tables";
import type { DocumentsTables } from "../documents/tables";
import type { ImportTables } from "../import/tables";
import type { InboxTables } from "../inbox/tables";
import type { MarketingTables } from "../marketing/tables";
import type { SmsTables } from "../notices/sms/tables";
import type { StockAlertTables } from "../notices/stock-alerts/tables";
import type { CallsTables } from "../order-desk/calls/tables";
import type { RequestsTables } from "../order-desk/requests/tables";
import type { OrdersTables } from "../orders/tables";
import type { OutboxTables } from "../outbox/tables";
import type { PagesTables } from "../pages/tables";
import type { PaymentsTables } from "../payments/tables";
import type { PhotosTables } from "../photos/tables";
import type { PlacesTables } from "../places/tables";
import type { RedirectsTables } from "../redirects/tables";
import type { ReviewsTables } from "../reviews/tables";
import type { ShopTables } from "../shop/tables";
import type { StaffTables } from "../staff/tables";
import type { UpkeepTables } from "../upkeep/tables";

export interface SubjectTables
  extends ProductsTables,
    PagesTables,
    PlacesTables,
    CallsTables,
    CouponsTables,
    CourierAccountTables,
    CouriersTables,
    CustomersTables,
    DocumentsTables,
    ImportTables,
    OutboxTables,
    InboxTables,
    MarketingTables,
    OrdersTables,
    PaymentsTables,
    PayoutsTables,
    PhotosTables,
    RedirectsTables,
    RequestsTables,
    ReviewsTables,
    SalesTables,
    SearchTables,
    ShopTables,
    SmsTables,
    StaffTables,
    StockAlertTables,
    StockTables,
    TrackingTables,
    UpkeepTables {}

declare module "../kernel/tables" {
  interface Tables extends SubjectTables {}
}
