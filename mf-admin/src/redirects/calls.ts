import {
  REDIRECT_LIMITS,
  REDIRECTS_API,
  type RedirectReport,
  type Redirects,
  redirectReportSchema,
  redirectsSchema,
} from "@poshak/admin-contracts/redirects";
import { adminCall } from "../kit/admin-call";

const IMPORT_TIMEOUT_MS = 3 * 60_000;

export function fetchRedirects(q: string | undefined, page = 1): Promise<Redirects> {
  const query = { page, q: q?.slice(0, REDIRECT_LIMITS.typed) };
  return adminCall({ path: REDIRECTS_API, query }, redirectsSchema);
}

export function importRedirects(file: File): Promise<RedirectReport> {
  const body = new FormData();
  body.append("file", file);
  const request = { path: `${REDIRECTS_API}/import`, body, timeoutMs: IMPORT_TIMEOUT_MS };
  return adminCall({ ...request, method: "POST" }, redirectReportSchema);
}
