import { formatNumber } from "poshak/shared/text/number";
import * as z from "zod/mini";
import { IMPORT_LIMITS, importOptionsSchema, importRequestSchema } from "./import";

/** Small enough to cross a slow connection before a proxy gives up on the request. */
export const PIECE_BYTES = 512 * 1024;

export function countPieces(bytes: number): number {
  return Math.ceil(bytes / PIECE_BYTES);
}

const { pictures } = importRequestSchema.shape;

export const newImportJobSchema = z.extend(importOptionsSchema, {
  fileName: z.string().check(z.minLength(1), z.maxLength(255)),
  bytes: z.int().check(z.gte(0), z.lte(IMPORT_LIMITS.megabytes * 1024 * 1024)),
  pictures,
});
export type NewImportJob = z.infer<typeof newImportJobSchema>;

/** An import that had stopped goes on with the pictures that it was first given. */
export const importStartSchema = z.object({ pictures });

/** `reading` has no count. */
export const importStepSchema = z.object({
  name: z.enum(["waiting", "reading", "comparing", "saving"]),
  done: z.number(),
  total: z.number(),
});
export type ImportStep = z.infer<typeof importStepSchema>;

const STEP_NAMES: Record<ImportStep["name"], string> = {
  waiting: "Waiting for another file to finish",
  reading: "Reading the file",
  comparing: "Checking products",
  saving: "Saving products",
};

export function describeStep({ name, done, total }: ImportStep): string {
  const count = `${formatNumber(done, "en")} of ${formatNumber(total, "en")}`;
  return total > 0 ? `${STEP_NAMES[name]}: ${count}` : STEP_NAMES[name];
}

/** One file on its way into the shop. */
export const importJobSchema = z.object({
  id: z.number(),
  fileName: z.string(),
  /** Who started the import or, before that, who sent the file. */
  actor: z.string(),
  options: importOptionsSchema,
  /** A check that is cut short is `unchecked`, and an import `stopped`. Both can be run again. */
  state: z.enum([
    "uploading",
    "checking",
    "unchecked",
    "refused",
    "checked",
    "running",
    "stopped",
    "done",
  ]),
  /** While it is `checking` or `running`. */
  step: z.nullable(importStepSchema),
  /** How many of the file's `total` products are in the shop. */
  saved: z.number(),
  total: z.number(),
  /** What is wrong with the file. */
  problems: z.array(z.string()),
  updatedAt: z.number(),
});
export type ImportJob = z.infer<typeof importJobSchema>;

export function isUnderWay({ state }: Pick<ImportJob, "state">): boolean {
  return state === "checking" || state === "running";
}
