import { isApiError } from "poshak/shared/api/api-error";
import type { ImportPreview, ImportProgress } from "poshak/shared/contracts/import";
import { useRef, useState } from "react";
import { failureMessage } from "../kit/admin-call";
import { uploadPhoto } from "../kit/upload-photo";
import { fetchProgress, startImport, type Upload } from "./calls";

const POLL_MS = 400;
const MAX_MISSED_POLLS = 20;

export type RunState =
  | { step: "waiting"; failure?: string }
  | { step: "photos" | "products"; done: number; total: number }
  | { step: "done"; refusedPhotos: string[] };

/** Uploads the photos that the file uses, starts the import and follows it to its end. */
export function useImportRun(
  upload: Upload,
  preview: ImportPreview,
): [RunState, () => Promise<void>] {
  const [state, setState] = useState<RunState>({ step: "waiting" });
  // Kept across attempts, so that a lost connection does not mean uploading everything again.
  const urls = useRef(new Map<string, string>()).current;

  /** Gives a sentence for each photo that the shop will not take. */
  async function uploadPhotos(): Promise<string[]> {
    const used = new Set(preview.pictures);
    const photos = upload.photos.filter((photo) => used.has(photo.name));
    const refused: string[] = [];
    for (const [done, photo] of photos.entries()) {
      setState({ step: "photos", done, total: photos.length });
      try {
        urls.set(photo.name, urls.get(photo.name) ?? (await uploadPhoto(photo)));
      } catch (error) {
        if (!isApiError(error) || (error.status !== 400 && error.status !== 413)) throw error;
        refused.push(`${photo.name} was left out. ${failureMessage(error)}`);
      }
    }
    return refused;
  }

  async function follow(started: ImportProgress): Promise<ImportProgress> {
    let progress = started;
    let missed = 0;
    while (progress.state === "running") {
      setState({ step: "products", done: progress.saved, total: progress.total });
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      try {
        progress = await fetchProgress(started.id);
        missed = 0;
      } catch (error) {
        if (++missed === MAX_MISSED_POLLS) throw error;
      }
    }
    return progress;
  }

  async function start(): Promise<void> {
    try {
      const refusedPhotos = await uploadPhotos();
      setState({ step: "products", done: 0, total: preview.products });
      const pictures = [...urls].map(([name, url]) => ({ name, url }));
      const { state: end, saved, total } = await follow(await startImport(upload, pictures));
      const failure = `The import stopped after ${saved} of ${total} products.`;
      setState(end === "done" ? { step: "done", refusedPhotos } : { step: "waiting", failure });
    } catch (error) {
      setState({ step: "waiting", failure: failureMessage(error) });
    }
  }
  return [state, start];
}
