import { ApiError } from "poshak/shared/api/api-error";
import { MAX_PHOTO_BYTES } from "poshak/shared/contracts/photos";
import * as z from "zod/mini";
import { adminCall } from "./admin-call";

/** Long enough for the largest photo on a slow mobile connection. */
const UPLOAD_TIMEOUT_MS = 5 * 60_000;

/** Stores a picture and gives its address. One that is too large is refused without being sent. */
export async function uploadPhoto(file: File, kind?: "logo"): Promise<string> {
  if (file.size > MAX_PHOTO_BYTES) {
    const detail = `A photo can be at most ${MAX_PHOTO_BYTES / 1024 / 1024} MB.`;
    throw new ApiError(detail, 413, { status: 413, code: "too-large", detail, problems: [] });
  }
  const body = new FormData();
  body.append("file", file);
  const request = { path: "/api/v1/admin/photos", query: { kind }, timeoutMs: UPLOAD_TIMEOUT_MS };
  const reply = await adminCall(
    { ...request, method: "POST", body },
    z.object({ url: z.string() }),
  );
  return reply.url;
}
