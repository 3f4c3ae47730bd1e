import { type PartReleases, RELEASES_PATH, releasesSchema } from "@poshak/admin-contracts/releases";
import { isApiError } from "poshak/shared/api/api-error";
import { adminCall, failureMessage } from "../../kit/admin-call";
import { type AdminLoader, adminLoader } from "../../kit/admin-loader";

export const loader: AdminLoader<{ parts: PartReleases[]; unavailable?: string }> = adminLoader(
  async () => {
    try {
      return await adminCall({ path: RELEASES_PATH }, releasesSchema);
    } catch (error) {
      if (!isApiError(error) || error.problem?.code !== "outside-api") throw error;
      return { parts: [], unavailable: failureMessage(error) };
    }
  },
);
