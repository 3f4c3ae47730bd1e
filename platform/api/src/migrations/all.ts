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
];
