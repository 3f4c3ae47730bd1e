import {
  MISSING_PAGES_API,
  type MissingPage,
  missingPagesSchema,
  type Redirects,
} from "@poshak/admin-contracts/redirects";
import { adminCall } from "../../kit/admin-call";
import { type AdminLoader, adminLoader, pageNumber } from "../../kit/admin-loader";
import { fetchRedirects } from "../../redirects/calls";

export const loader: AdminLoader<{ missing?: MissingPage[]; redirects?: Redirects }> = adminLoader(
  async ({ query }) => {
    if (query.get("show") === "import") return {};
    if (query.get("show") !== "not-found") {
      return { redirects: await fetchRedirects(query.get("q") || undefined, pageNumber(query)) };
    }
    return { missing: (await adminCall({ path: MISSING_PAGES_API }, missingPagesSchema)).items };
  },
);
