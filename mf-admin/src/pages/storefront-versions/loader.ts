import type { Draft, Version } from "@poshak/admin-contracts/documents";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { loadDraft, loadVersions } from "../../storefront/calls";

export const loader: AdminLoader<{ draft: Draft; versions: Version[] }> = adminLoader(async () => {
  const [draft, versions] = await Promise.all([loadDraft(), loadVersions()]);
  return { draft, versions };
});
