import {
  type ImportPreview,
  type ImportReport,
  type ImportRequest,
  importPreviewSchema,
  importReportSchema,
} from "@poshak/admin-contracts/import";
import {
  type ImportJob,
  importJobSchema,
  type NewImportJob,
} from "@poshak/admin-contracts/import-jobs";
import * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";

export const IMPORTS_API = "/api/v1/admin/imports";
const JOBS = "/api/v1/admin/import-jobs";

/** For a piece of a file, or a long report, on a slow connection. */
const timeoutMs = 2 * 60_000;

export function jobPath(id: number): string {
  return `/admin/import?file=${id}`;
}

export function fetchJobs(): Promise<ImportJob[]> {
  return adminCall({ path: JOBS }, z.array(importJobSchema));
}

export function fetchJob(id: number): Promise<ImportJob> {
  return adminCall({ path: `${JOBS}/${id}` }, importJobSchema);
}

export function createJob(body: NewImportJob, key: string): Promise<ImportJob> {
  const headers = { "Idempotency-Key": key };
  return adminCall({ method: "POST", path: JOBS, body, headers }, importJobSchema);
}

export function sendPiece(id: number, index: number, piece: Blob): Promise<unknown> {
  const body = new FormData();
  body.append("file", piece);
  return adminCall({ method: "PUT", path: `${JOBS}/${id}/pieces/${index}`, body, timeoutMs });
}

export function checkJob(id: number): Promise<ImportJob> {
  return adminCall({ method: "POST", path: `${JOBS}/${id}/check` }, importJobSchema);
}

export function startJob(id: number, pictures: ImportRequest["pictures"] = []): Promise<ImportJob> {
  const path = `${JOBS}/${id}/start`;
  return adminCall({ method: "POST", path, body: { pictures } }, importJobSchema);
}

export function discardJob(id: number): Promise<unknown> {
  return adminCall({ method: "DELETE", path: `${JOBS}/${id}` });
}

export function fetchPreview(id: number): Promise<ImportPreview> {
  return adminCall({ path: `${JOBS}/${id}/preview`, timeoutMs }, importPreviewSchema);
}

export function fetchReport(id: number): Promise<ImportReport> {
  return adminCall({ path: `${IMPORTS_API}/${id}/report`, timeoutMs }, importReportSchema);
}
