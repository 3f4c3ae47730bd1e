import { type StaffRecord, staffRecordSchema } from "@poshak/admin-contracts/staff";
import * as z from "zod/mini";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";

export const loader: AdminLoader<{ logins: StaffRecord[] }> = adminLoader(async () => ({
  logins: await adminCall({ path: "/api/v1/admin/staff" }, z.array(staffRecordSchema)),
}));
