import type { ImportOptions } from "@poshak/admin-contracts/import";
import { countPieces, PIECE_BYTES } from "@poshak/admin-contracts/import-jobs";
import { isApiError } from "poshak/shared/api/api-error";
import { newKey } from "../kit/request-keys";
import { checkJob, createJob, sendPiece } from "./calls";

const TRIES = 4;
const RETRY_MS = 1_000;

export interface Upload extends ImportOptions {
  file: File;
  photos: File[];
}

/** Sends a file in pieces and starts its check. Gives the id of its job. */
export async function sendFile(upload: Upload, onSent: (share: number) => void): Promise<number> {
  const { file, photos, ...options } = upload;
  const pictures = photos.map(({ name }) => ({ name }));
  const job = { ...options, fileName: file.name, bytes: file.size, pictures };
  const key = newKey();
  const { id } = await persist(() => createJob(job, key));
  const pieces = countPieces(file.size);
  for (let index = 0; index < pieces; index++) {
    onSent(index / pieces);
    const piece = file.slice(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
    await persist(() => sendPiece(id, index, piece));
  }
  await persist(() => checkJob(id));
  return id;
}

/** One lost reply among a hundred must not mean sending the whole file again. */
async function persist<Reply>(send: () => Promise<Reply>, tries = TRIES): Promise<Reply> {
  try {
    return await send();
  } catch (error) {
    const isRefused = isApiError(error) && (error.status ?? 500) < 500;
    if (isRefused || tries === 1) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return persist(send, tries - 1);
  }
}
