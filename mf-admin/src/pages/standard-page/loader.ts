import { memberOf } from "@poshak/admin-contracts/documents";
import {
  STANDARD_PAGES,
  type StandardPageName,
  standardPages,
  type Writing,
} from "@poshak/admin-contracts/pages";
import { redirect } from "poshak/shared/page/loader";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { type LoadedDocument, loadDocument } from "../../storefront/calls";

export const loader: AdminLoader<LoadedDocument<Writing> & { name: StandardPageName }> =
  adminLoader(async ({ params }) => {
    const name = STANDARD_PAGES.find((known) => known === params.name);
    if (!name) throw redirect("/admin/not-found");
    return { name, ...(await loadDocument(memberOf(standardPages, name))) };
  });
