import type { AdminMenu } from "@poshak/admin-contracts/groups";
import type { ImportPreview, ImportReport } from "@poshak/admin-contracts/import";
import type { ImportJob } from "@poshak/admin-contracts/import-jobs";
import { fetchJob, fetchJobs, fetchPreview, fetchReport } from "../../import/calls";
import { type AdminLoader, adminLoader, idParam } from "../../kit/admin-loader";
import { fetchAdminMenus } from "../../products/calls";

export interface ImportData {
  menus: AdminMenu[];
  jobs: ImportJob[];
  /** The one that the address names. */
  job?: ImportJob;
  preview?: ImportPreview;
  report?: ImportReport;
}

export const loader: AdminLoader<ImportData> = adminLoader(async (args): Promise<ImportData> => {
  const id = args.query.get("file");
  const [menus, jobs, chosen] = await Promise.all([
    fetchAdminMenus(),
    fetchJobs(),
    id === null ? {} : loadJob(idParam({ ...args, params: { id } })),
  ]);
  return { menus, jobs, ...chosen };
});

async function loadJob(id: number): Promise<Pick<ImportData, "job" | "preview" | "report">> {
  const job = await fetchJob(id);
  if (job.state === "checked") return { job, preview: await fetchPreview(id) };
  if (job.state === "done") return { job, report: await fetchReport(id) };
  return { job };
}
