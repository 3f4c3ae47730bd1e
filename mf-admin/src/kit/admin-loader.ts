import { type Staff, staffSchema } from "@poshak/admin-contracts/staff";
import { isApiError } from "poshak/shared/api/api-error";
import { type LoaderArgs, redirect } from "poshak/shared/page/loader";
import { adminCall } from "./admin-call";

export type AdminLoader<Data = object> = (args: LoaderArgs) => Promise<Data & { staff: Staff }>;

/** Adds who is signed in to a page's data. The signed-out go to sign in, and then come back. */
export function adminLoader<Data extends object = object>(
  load?: (args: LoaderArgs) => Promise<Data>,
): AdminLoader<Data> {
  return async (args) => {
    const [staff, data] = await Promise.allSettled([
      adminCall({ path: "/api/v1/admin/session" }, staffSchema),
      load?.(args),
    ]);
    if (staff.status === "rejected") throw detourFor(staff.reason, args);
    if (data.status === "rejected") throw detourFor(data.reason, args);
    return { ...(data.value as Data), staff: staff.value };
  };
}

function detourFor(error: unknown, { path, query }: LoaderArgs): unknown {
  const code = isApiError(error) ? error.problem?.code : undefined;
  if (code === "owner-only") return redirect("/admin/owner-only");
  if (code === "not-found") return redirect("/admin/not-found");
  if (code !== "signed-out") return error;
  const next = String(query) ? `${path}?${query}` : path;
  return redirect(`/admin/sign-in?${new URLSearchParams({ next })}`);
}

/** The `?page=` that `DataTable` links to, from 1. */
export function pageNumber(query: URLSearchParams): number {
  const page = query.get("page") ?? "";
  return /^[1-9]\d{0,4}$/.test(page) ? Number(page) : 1;
}

/** The route's `:id`. Anything that could not be one is a page that does not exist. */
export function idParam({ params }: LoaderArgs): number {
  if (!/^[1-9]\d{0,8}$/.test(params.id ?? "")) throw redirect("/admin/not-found");
  return Number(params.id);
}

/** The `?q=` that `SearchBox` sets. */
export function searchText(query: URLSearchParams): string | undefined {
  return query.get("q")?.slice(0, 100) || undefined;
}
