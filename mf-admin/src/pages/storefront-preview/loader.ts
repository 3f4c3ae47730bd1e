import { type Draft, PREVIEW_PATH, type Version } from "@poshak/admin-contracts/documents";
import { isApiError } from "poshak/shared/api/api-error";
import { redirect } from "poshak/shared/page/loader";
import { adminCall, failureMessage } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";
import { VERSIONS_PAGE } from "../../storefront/addresses";
import { loadDraft, loadVersions } from "../../storefront/calls";

interface PreviewData {
  draft: Draft;
  /** Shown in place of the draft. */
  version: Version | undefined;
  published: Version | undefined;
  /** Why this shop has no previews. */
  refusal: string | undefined;
}

export const loader: AdminLoader<PreviewData> = adminLoader(async ({ query }) => {
  const [draft, versions, refusal] = await Promise.all([loadDraft(), loadVersions(), getPass()]);
  const version = versions.find(({ id }) => String(id) === query.get("version"));
  if (query.has("version") && !version) throw redirect(VERSIONS_PAGE);
  return { draft, version, published: versions[0], refusal };
});

async function getPass(): Promise<string | undefined> {
  try {
    await adminCall({ method: "POST", path: PREVIEW_PATH });
    return undefined;
  } catch (error) {
    if (isApiError(error) && error.problem?.code === "outside-api") return failureMessage(error);
    throw error;
  }
}
