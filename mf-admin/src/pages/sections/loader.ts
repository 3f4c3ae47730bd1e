import type { AdminSection } from "poshak/shared/contracts/admin-groups";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchAdminSections } from "../../products/calls";

export const loader: AdminLoader<{ sections: AdminSection[] }> = adminLoader(async () => ({
  sections: await fetchAdminSections(),
}));
