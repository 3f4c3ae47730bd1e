import { MAX_VIDEO_BYTES, VIDEO_TOO_LARGE, VIDEOS_PATH } from "@poshak/admin-contracts/banners";
import { storedPhotoSchema } from "@poshak/admin-contracts/photo-crop";
import { ApiError } from "poshak/shared/api/api-error";
import { MAX_PHOTO_BYTES } from "poshak/shared/contracts/photos";
import type { ApiRequest } from "poshak/shared/contracts/transport";
import { adminCall } from "./admin-call";

/** Long enough for the largest file on a slow mobile connection. */
const UPLOAD_TIMEOUT_MS = 5 * 60_000;

/** Stores a picture and gives its address. One that is too large is refused without being sent. */
export async function uploadPhoto(file: File, kind?: "logo" | "banner"): Promise<string> {
  if (file.size > MAX_PHOTO_BYTES) {
    throw tooLarge(`A photo can be at most ${MAX_PHOTO_BYTES / 1024 / 1024} MB.`);
  }
  return upload(file, { path: "/api/v1/admin/photos", query: { kind } });
}

export async function uploadVideo(file: File): Promise<string> {
  if (file.size > MAX_VIDEO_BYTES) throw tooLarge(VIDEO_TOO_LARGE);
  return upload(file, { path: VIDEOS_PATH });
}

async function upload(file: File, target: ApiRequest): Promise<string> {
  const body = new FormData();
  body.append("file", file);
  const request = { ...target, method: "POST", body, timeoutMs: UPLOAD_TIMEOUT_MS } as const;
  return (await adminCall(request, storedPhotoSchema)).url;
}

function tooLarge(detail: string): ApiError {
  return new ApiError(detail, 413, { status: 413, code: "too-large", detail, problems: [] });
}
