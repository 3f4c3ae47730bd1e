import { randomBytes } from "node:crypto";
import type { Part } from "./part";

/** One build of one part. */
export interface BuildPlan {
  part: Part;
  release: string;
  outDir: string;
  /** Where browsers will find the files, with a trailing slash. */
  baseUrl: string;
  development: boolean;
}

/** Ids sort by time, and no two builds share one, so a release can never change. */
export function newReleaseId(): string {
  const time = new Date().toISOString().replace(/\D/g, "");
  return `${time.slice(2, 8)}-${time.slice(8, 12)}-${randomBytes(3).toString("hex")}`;
}
