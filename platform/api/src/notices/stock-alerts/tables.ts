import type { Generated, Selectable } from "kysely";
import type { Locale } from "poshak/shared/contracts/locale";

export interface StockAlertTables {
  /** One shopper's wish to be told that one size is back. */
  stockAlerts: {
    id: Generated<number>;
    sizeId: number;
    channel: "email" | "sms";
    address: string;
    /** The same for every spelling of the address. */
    person: string;
    locale: Locale;
    /** Its place in the line. */
    askedAt: number;
    /** Since when the size has been seen on sale, without a break. */
    backAt: number | null;
    toldAt: number | null;
    expiresAt: number;
  };
}

export type StockAlert = Selectable<StockAlertTables["stockAlerts"]>;
