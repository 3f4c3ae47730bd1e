import type { Draft } from "@poshak/admin-contracts/documents";
import type { PageList } from "@poshak/admin-contracts/pages";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { fetchPageList } from "../../own-pages/calls";
import { loadDraft } from "../../storefront/calls";

export const loader: AdminLoader<PageList & { draft: Draft }> = adminLoader(async () => ({
  draft: await loadDraft(),
  ...(await fetchPageList()),
}));
