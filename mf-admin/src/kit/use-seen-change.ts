import { isApiError } from "poshak/shared/api/api-error";
import type { ApiRequest } from "poshak/shared/contracts/transport";
import { adminCall } from "./admin-call";
import { useReload } from "./use-reload";

/** Sends a change that names a revision. If that is out of date, the page shows the newer one. */
export function useSeenChange(): (request: ApiRequest) => Promise<unknown> {
  const reload = useReload();
  return async (request) => {
    try {
      return await adminCall(request);
    } catch (error) {
      if (isApiError(error) && error.problem?.code === "changed-meanwhile") await reload();
      throw error;
    }
  };
}
