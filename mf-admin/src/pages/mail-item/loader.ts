import { type Mail, type MailStatus, mailSchema } from "@poshak/admin-contracts/mail";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, idParam } from "../../kit/admin-loader";
import { fetchMailStatus } from "../../mail/mail-status";

export const loader: AdminLoader<{ mail: Mail; status: MailStatus }> = adminLoader(async (args) => {
  const [mail, status] = await Promise.all([
    adminCall({ path: `/api/v1/admin/mail/${idParam(args)}` }, mailSchema),
    fetchMailStatus(),
  ]);
  return { mail, status };
});
