import { isApiError } from "poshak/shared/api/api-error";
import { useRef, useState } from "react";
import { failureMessage } from "../kit/admin-call";
import { uploadPhoto } from "../kit/upload-photo";
import { useReload } from "../kit/use-reload";
import { startJob } from "./calls";
import { inThisTab } from "./in-this-tab";

type StartState =
  { step: "waiting"; failure?: string } | { step: "photos"; done: number } | { step: "starting" };

/** Uploads the photos that the file uses, starts the import, and loads the page that follows it. */
export function useImportStart(jobId: number, photos: File[]): [StartState, () => Promise<void>] {
  const [state, setState] = useState<StartState>({ step: "waiting" });
  const reload = useReload();
  // Kept across attempts, so that a lost connection does not mean uploading everything again.
  const urls = useRef(new Map<string, string>()).current;

  async function uploadPhotos(): Promise<void> {
    const sentences: string[] = [];
    for (const [done, photo] of photos.entries()) {
      setState({ step: "photos", done });
      try {
        urls.set(photo.name, urls.get(photo.name) ?? (await uploadPhoto(photo)));
      } catch (error) {
        if (!isApiError(error) || (error.status !== 400 && error.status !== 413)) throw error;
        sentences.push(`${photo.name} was left out. ${failureMessage(error)}`);
      }
    }
    inThisTab.refusedPhotos = { jobId, sentences };
  }

  async function start(): Promise<void> {
    try {
      await uploadPhotos();
      setState({ step: "starting" });
      const pictures = [...urls].map(([name, url]) => ({ name, url }));
      await startJob(jobId, pictures);
      await reload();
    } catch (error) {
      setState({ step: "waiting", failure: failureMessage(error) });
    }
  }
  return [state, start];
}
