import type { Kysely } from "kysely";
import type { CatalogTables } from "../catalog/tables";
import type { CitiesTables } from "../cities/tables";
import type { CouponsTables } from "../coupons/tables";
import type { ImportTables } from "../import/tables";
import type { MailTables } from "../mail/tables";
import type { MessagesTables } from "../messages/tables";
import type { OrdersTables } from "../orders/tables";
import type { PaymentsTables } from "../payments/tables";
import type { PhotosTables } from "../photos/tables";
import type { ReviewsTables } from "../reviews/tables";
import type { SalesTables } from "../sales/tables";
import type { SearchTables } from "../search/tables";
import type { ShopTables } from "../shop/tables";
import type { StaffTables } from "../staff/tables";
import type { StockTables } from "../stock/tables";
import type { RequestKeyTables } from "./once";

export interface Tables
  extends StaffTables,
    ShopTables,
    CatalogTables,
    PhotosTables,
    SalesTables,
    CitiesTables,
    OrdersTables,
    StockTables,
    PaymentsTables,
    CouponsTables,
    MailTables,
    MessagesTables,
    ReviewsTables,
    SearchTables,
    ImportTables,
    RequestKeyTables {}

/** The connection, or a transaction on it. */
export type Database = Kysely<Tables>;
