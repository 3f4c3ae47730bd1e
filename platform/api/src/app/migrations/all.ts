import type { Migration } from "@poshak/storage/migrate";
import { up as staffTables } from "./001-staff";
import { up as shopTables } from "./002-shop";
import { up as catalogTables } from "./003-catalog";
import { up as photosTables } from "./004-photos";
import { up as salesTables } from "./005-sales";
import { up as citiesTables } from "./006-cities";
import { up as ordersTables } from "./007-orders";
import { up as stockTables } from "./008-stock";
import { up as paymentsTables } from "./009-payments";
import { up as couponsTables } from "./010-coupons";
import { up as mailTables } from "./011-mail";
import { up as messagesTables } from "./012-messages";
import { up as reviewsTables } from "./013-reviews";
import { up as searchTables } from "./014-search";
import { up as importTables } from "./015-import";
import { up as requestKeyTables } from "./016-request-keys";
import { up as oneKeyTable } from "./017-one-key-table";
import { up as formerSizeNames } from "./018-former-size-names";
import { up as ledger } from "./019-ledger";
import { up as parcels } from "./020-parcels";
import { up as removedStock } from "./021-removed-stock";
import { up as importMemory } from "./022-import-memory";
import { up as firstReplies } from "./023-first-replies";
import { up as eventVersions } from "./024-event-versions";
import { up as photoCrops } from "./025-photo-crops";
import { up as exportedProducts } from "./026-exported-products";
import { up as linesByProduct } from "./027-lines-by-product";
import { up as prankGuards } from "./029-prank-guards";
import { up as allowances } from "./030-allowances";
import { up as upkeep } from "./031-upkeep";
import { up as importJobs } from "./032-import-jobs";
import { up as documents } from "./033-documents";
import { up as demoIndex } from "./034-demo-index";
import { up as pages } from "./035-pages";
import { up as orderPromises } from "./036-order-promises";
import { up as menuSlugs } from "./037-menu-slugs";
import { up as sizeCharts } from "./038-size-charts";
import { up as redirects } from "./039-redirects";
import { up as storedSamples } from "./040-stored-samples";
import { up as demoRemoved } from "./041-demo-removed";
import { up as errands } from "./042-errands";
import { up as thanaCharges } from "./043-thana-charges";
import { up as sendMoney } from "./044-send-money";
import { up as stockAlerts } from "./045-stock-alerts";
import { up as sms } from "./046-sms";
import { up as orderRequests } from "./047-order-requests";
import { up as adverts } from "./048-adverts";
import { up as costs } from "./049-costs";
import { up as courierAccounts } from "./050-courier-accounts";
import { up as bookings } from "./051-bookings";
import { up as tracking } from "./052-tracking";
import { up as payouts } from "./053-payouts";
import { up as calls } from "./054-calls";
import { up as customers } from "./055-customers";
import { up as campaignCosts } from "./056-campaign-costs";
import { up as reportIndexes } from "./057-report-indexes";
import { up as vat } from "./058-vat";

export const apiMigrations: Migration[] = [
  { name: "api-001-staff", up: staffTables },
  { name: "api-002-shop", up: shopTables },
  { name: "api-003-catalog", up: catalogTables },
  { name: "api-004-photos", up: photosTables },
  { name: "api-005-sales", up: salesTables },
  { name: "api-006-cities", up: citiesTables },
  { name: "api-007-orders", up: ordersTables },
  { name: "api-008-stock", up: stockTables },
  { name: "api-009-payments", up: paymentsTables },
  { name: "api-010-coupons", up: couponsTables },
  { name: "api-011-mail", up: mailTables },
  { name: "api-012-messages", up: messagesTables },
  { name: "api-013-reviews", up: reviewsTables },
  { name: "api-014-search", up: searchTables },
  { name: "api-015-import", up: importTables },
  { name: "api-016-request-keys", up: requestKeyTables },
  { name: "api-017-one-key-table", up: oneKeyTable },
  { name: "api-018-former-size-names", up: formerSizeNames },
  { name: "api-019-ledger", up: ledger },
  { name: "api-020-parcels", up: parcels },
  { name: "api-021-removed-stock", up: removedStock },
  { name: "api-022-import-memory", up: importMemory },
  { name: "api-023-first-replies", up: firstReplies },
  { name: "api-024-event-versions", up: eventVersions },
  { name: "api-025-photo-crops", up: photoCrops },
  { name: "api-026-exported-products", up: exportedProducts },
  { name: "api-027-lines-by-product", up: linesByProduct },
  { name: "api-029-prank-guards", up: prankGuards },
  { name: "api-030-allowances", up: allowances },
  { name: "api-031-upkeep", up: upkeep },
  { name: "api-032-import-jobs", up: importJobs },
  { name: "api-033-documents", up: documents },
  { name: "api-034-demo-index", up: demoIndex },
  { name: "api-035-pages", up: pages },
  { name: "api-036-order-promises", up: orderPromises },
  { name: "api-037-menu-slugs", up: menuSlugs },
  { name: "api-038-size-charts", up: sizeCharts },
  { name: "api-039-redirects", up: redirects },
  { name: "api-040-stored-samples", up: storedSamples },
  { name: "api-041-demo-removed", up: demoRemoved },
  { name: "api-042-errands", up: errands },
  { name: "api-043-thana-charges", up: thanaCharges },
  { name: "api-044-send-money", up: sendMoney },
  { name: "api-045-stock-alerts", up: stockAlerts },
  { name: "api-046-sms", up: sms },
  { name: "api-047-order-requests", up: orderRequests },
  { name: "api-048-adverts", up: adverts },
  { name: "api-049-costs", up: costs },
  { name: "api-050-courier-accounts", up: courierAccounts },
  { name: "api-051-bookings", up: bookings },
  { name: "api-052-tracking", up: tracking },
  { name: "api-053-payouts", up: payouts },
  { name: "api-054-calls", up: calls },
  { name: "api-055-customers", up: customers },
  { name: "api-056-campaign-costs", up: campaignCosts },
  { name: "api-057-report-indexes", up: reportIndexes },
  { name: "api-058-vat", up: vat },
];
