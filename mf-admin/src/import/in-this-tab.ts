import type { Upload } from "./send-file";

/** What only this tab knows of an import. All else is the shop's, and outlasts a reload. */
export const inThisTab: {
  sent?: { jobId: number; upload: Upload };
  /** What the form opens with, after a step back from a preview. */
  earlier?: Upload | undefined;
  /** A sentence for each photo that the shop would not take. */
  refusedPhotos?: { jobId: number; sentences: string[] };
} = {};

export function sentHere(jobId: number): Upload | undefined {
  return inThisTab.sent?.jobId === jobId ? inThisTab.sent.upload : undefined;
}
