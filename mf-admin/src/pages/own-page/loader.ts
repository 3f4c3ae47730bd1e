import { memberOf } from "@poshak/admin-contracts/documents";
import { ownPages, type Page } from "@poshak/admin-contracts/pages";
import { redirect } from "poshak/shared/page/loader";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { type LoadedDocument, loadDocument } from "../../storefront/calls";

/** A key that has no page yet opens an empty form, so saving twice cannot add two pages. */
export const loader: AdminLoader<LoadedDocument<Page> & { key: string }> = adminLoader(
  async ({ params }) => {
    const key = ownPages.key.safeParse(params.key).data;
    if (!key) throw redirect("/admin/not-found");
    return { key, ...(await loadDocument(memberOf(ownPages, key))) };
  },
);
