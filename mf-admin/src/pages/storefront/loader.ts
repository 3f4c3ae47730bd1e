import type { Draft } from "@poshak/admin-contracts/documents";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { loadDraft } from "../../storefront/calls";

export const loader: AdminLoader<{ draft: Draft }> = adminLoader(async () => ({
  draft: await loadDraft(),
}));
