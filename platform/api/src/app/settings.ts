import * as z from "zod/mini";
import { courierSettings } from "../couriers/couriers";
import { kernelSettings, type SettingsOf } from "../kernel/settings";
import { metaSettings } from "../marketing/meta/settings";
import { tagSettings } from "../marketing/tag-settings";
import { smsSettings } from "../notices/sms/gateways";
import { mailSettings } from "../outbox/settings";
import { paymentSettings } from "../payments/settings";

const subjectSettings = {
  ...mailSettings,
  ...smsSettings,
  ...courierSettings,
  ...paymentSettings,
  ...tagSettings,
  ...metaSettings,
};

export const apiSettings = z.object({ ...kernelSettings, ...subjectSettings });

declare module "../kernel/settings" {
  interface ApiSettings extends SettingsOf<typeof subjectSettings> {}
}
