import { type City, fetchCities } from "poshak/shared/api/cities";
import { type ShopSettings, shopSettingsSchema } from "poshak/shared/contracts/shop";
import { type LoaderArgs, redirect } from "poshak/shared/page/loader";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchPolicyTexts, type PolicyTexts } from "../../settings/policy-texts";

type SettingsData =
  | { tab: "shop"; settings: ShopSettings }
  | { tab: "delivery"; cities: City[] }
  | { tab: "policies"; texts: PolicyTexts };

async function loadTab({ query, api }: LoaderArgs): Promise<SettingsData> {
  const tab = query.get("tab");
  if (tab === "delivery") return { tab, cities: await fetchCities(api, "en") };
  if (tab === "policies") return { tab, texts: await fetchPolicyTexts() };
  const settings = await adminCall({ path: "/api/v1/admin/settings" }, shopSettingsSchema);
  return { tab: "shop", settings };
}

export const loader: AdminLoader<SettingsData> = async (args) => {
  const data = await adminLoader(loadTab)(args);
  if (data.staff.role !== "owner") throw redirect("/admin/owner-only");
  return data;
};
