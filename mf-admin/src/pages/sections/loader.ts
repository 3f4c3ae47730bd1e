import type { AdminSection } from "@poshak/admin-contracts/groups";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchAdminSections } from "../../products/calls";

export const loader: AdminLoader<{ sections: AdminSection[] }> = adminLoader(async () => ({
  sections: await fetchAdminSections(),
}));
