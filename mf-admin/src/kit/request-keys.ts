import { isApiError } from "poshak/shared/api/api-error";
import type { ApiRequest } from "poshak/shared/contracts/transport";

/** The key of each change on this page that has yet to succeed, by its call. */
const pending = new Map<string, { key: string; content: string }>();

/** Photos are stored and cropped from inside a form, which stays open. */
const PHOTOS = "/api/v1/admin/photos";

/** `crypto.randomUUID` is missing on plain HTTP. */
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Sends a change with the key of its last try, so that a lost reply doubles nothing. */
export async function withRequestKey<Reply>(
  { method, path, body }: ApiRequest,
  send: (key: string) => Promise<Reply>,
): Promise<Reply> {
  const file = body instanceof FormData ? body.get("file") : null;
  const upload = file instanceof File ? [file.name, file.size, file.lastModified] : [];
  const call = JSON.stringify([method, path, ...upload]);
  // A POST keeps its key through a correction, which must not add a second one. Others only replace.
  const content = method === "POST" ? "" : JSON.stringify([body]);
  const last = pending.get(call);
  const key = last?.content === content ? last.key : newKey();
  pending.set(call, { key, content });
  try {
    const reply = await send(key);
    // A saved change reloads the page, which then shows what became of the others.
    if (file || path.startsWith(PHOTOS)) pending.delete(call);
    else pending.clear();
    return reply;
  } catch (error) {
    if (isApiError(error) && error.problem?.code === "key-reused") pending.delete(call);
    throw error;
  }
}

/** Whoever has been to another page and makes the same change again means a new one. */
export function forgetRequestKeys(): void {
  pending.clear();
}
