import {
  SMS_CHOICES,
  type SmsChoices,
  type SmsStatus,
  smsChoicesSchema,
} from "@poshak/admin-contracts/sms";
import { redirect } from "poshak/shared/page/loader";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchSmsStatus } from "../../sms/calls";

const load = adminLoader(async () => {
  const [choices, status] = await Promise.all([
    adminCall({ path: SMS_CHOICES }, smsChoicesSchema),
    fetchSmsStatus(),
  ]);
  return { choices, status };
});

export const loader: AdminLoader<{ choices: SmsChoices; status: SmsStatus }> = async (args) => {
  const data = await load(args);
  if (data.staff.role !== "owner") throw redirect("/admin/owner-only");
  return data;
};
