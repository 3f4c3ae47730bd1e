import {
  OPENING,
  OPENING_STEPS,
  type OpeningStep,
  openingSchema,
} from "@poshak/admin-contracts/opening";
import { type City, fetchCities } from "poshak/shared/api/cities";
import { shopSettingsSchema } from "poshak/shared/contracts/shop";
import { type LoaderArgs, redirect } from "poshak/shared/page/loader";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchMailStatus } from "../../mail/mail-status";
import { DONE_ELSEWHERE } from "../../opening/steps";
import { takesSendMoney } from "../../send-money/calls";

interface StepData {
  step: OpeningStep;
  lack: string | null;
  name: string;
  cities: City[];
  hasServer: boolean;
  hasWallet: boolean;
}

async function loadStep({ params, api }: LoaderArgs): Promise<StepData> {
  const step = OPENING_STEPS.find((one) => one === params.step);
  if (!step || step in DONE_ELSEWHERE) throw redirect("/admin/not-found");
  const [{ missing }, { name }, cities, { hasServer }, hasWallet] = await Promise.all([
    adminCall({ path: OPENING }, openingSchema),
    adminCall({ path: "/api/v1/admin/settings" }, shopSettingsSchema),
    fetchCities(api, "en"),
    fetchMailStatus(),
    takesSendMoney(),
  ]);
  return { step, lack: missing[step], name, cities, hasServer, hasWallet };
}

export const loader: AdminLoader<StepData> = adminLoader(loadStep);
