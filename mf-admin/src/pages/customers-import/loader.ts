import { redirect } from "poshak/shared/page/loader";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";

export const loader: AdminLoader = async (args) => {
  const data = await adminLoader()(args);
  if (data.staff.role !== "owner") throw redirect("/admin/owner-only");
  return data;
};
