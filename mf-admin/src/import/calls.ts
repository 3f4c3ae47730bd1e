import {
  type ImportOptions,
  type ImportPreview,
  type ImportProgress,
  type ImportRequest,
  importPreviewSchema,
  importProgressSchema,
} from "poshak/shared/contracts/import";
import type { ApiRequest } from "poshak/shared/contracts/transport";
import { adminCall } from "../kit/admin-call";

export const IMPORTS_API = "/api/v1/admin/imports";

/** Long enough for the largest file on a slow connection. */
const UPLOAD_TIMEOUT_MS = 10 * 60_000;

export interface Upload extends ImportOptions {
  file: File;
  photos: File[];
}

export function previewImport(upload: Upload): Promise<ImportPreview> {
  const pictures = upload.photos.map(({ name }) => ({ name }));
  return adminCall(request(`${IMPORTS_API}/preview`, upload, pictures), importPreviewSchema);
}

export function startImport(
  upload: Upload,
  pictures: ImportRequest["pictures"],
): Promise<ImportProgress> {
  return adminCall(request(IMPORTS_API, upload, pictures), importProgressSchema);
}

export function fetchProgress(id: number): Promise<ImportProgress> {
  return adminCall({ path: `${IMPORTS_API}/${id}` }, importProgressSchema);
}

function request(path: string, upload: Upload, pictures: ImportRequest["pictures"]): ApiRequest {
  const { file, menu, defaultStock } = upload;
  const body = new FormData();
  body.append("options", JSON.stringify({ menu, defaultStock, pictures }));
  body.append("file", file);
  return { method: "POST", path, body, timeoutMs: UPLOAD_TIMEOUT_MS };
}
