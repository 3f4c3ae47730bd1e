import { COURIERS_PATH, type Courier, couriersSchema } from "@poshak/admin-contracts/couriers";
import {
  BACKUP_REMINDER,
  backupReminderSchema,
  CASH_LIMITS,
  type CashLimits,
  cashLimitsSchema,
} from "@poshak/admin-contracts/safeguards";
import {
  SEND_MONEY_SETTINGS,
  type SendMoneySettings,
  sendMoneySettingsSchema,
} from "@poshak/admin-contracts/send-money";
import {
  VAT_SETTINGS,
  type VatSettings,
  vatSettingsSchema,
} from "@poshak/admin-contracts/vat-settings";
import { type City, fetchCities } from "poshak/shared/api/cities";
import { type ShopSettings, shopSettingsSchema } from "poshak/shared/contracts/shop";
import { type LoaderArgs, redirect } from "poshak/shared/page/loader";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { PAGES } from "../../own-pages/addresses";

type SettingsData =
  | { tab: "shop"; settings: ShopSettings }
  | { tab: "delivery"; cities: City[] }
  | { tab: "couriers"; couriers: Courier[] }
  | { tab: "send-money"; wallets: SendMoneySettings; cities: City[] }
  | { tab: "vat"; vat: VatSettings }
  | { tab: "safeguards"; limits: CashLimits; reminder: { on: boolean } };

async function loadTab({ query, api }: LoaderArgs): Promise<SettingsData> {
  const tab = query.get("tab");
  if (tab === "delivery") return { tab, cities: await fetchCities(api, "en") };
  if (tab === "couriers")
    return { tab, couriers: await adminCall({ path: COURIERS_PATH }, couriersSchema) };
  if (tab === "send-money") {
    const [wallets, cities] = await Promise.all([
      adminCall({ path: SEND_MONEY_SETTINGS }, sendMoneySettingsSchema),
      fetchCities(api, "en"),
    ]);
    return { tab, wallets, cities };
  }
  if (tab === "vat")
    return { tab, vat: await adminCall({ path: VAT_SETTINGS }, vatSettingsSchema) };
  if (tab === "policies") throw redirect(PAGES.to);
  if (tab === "safeguards") {
    const [limits, reminder] = await Promise.all([
      adminCall({ path: CASH_LIMITS }, cashLimitsSchema),
      adminCall({ path: BACKUP_REMINDER }, backupReminderSchema),
    ]);
    return { tab, limits, reminder };
  }
  const settings = await adminCall({ path: "/api/v1/admin/settings" }, shopSettingsSchema);
  return { tab: "shop", settings };
}

export const loader: AdminLoader<SettingsData> = async (args) => {
  const data = await adminLoader(loadTab)(args);
  if (data.staff.role !== "owner") throw redirect("/admin/owner-only");
  return data;
};
