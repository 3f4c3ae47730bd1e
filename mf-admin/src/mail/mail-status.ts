import { type MailStatus, mailStatusSchema } from "@poshak/admin-contracts/mail";
import { adminCall } from "../kit/admin-call";

export function fetchMailStatus(): Promise<MailStatus> {
  return adminCall({ path: "/api/v1/admin/mail/status" }, mailStatusSchema);
}
