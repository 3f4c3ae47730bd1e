import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { ImportOptions, ImportReport } from "@poshak/admin-contracts/import";
import { describeStep, type ImportStep } from "@poshak/admin-contracts/import-jobs";
import { MAX_FILE_BYTES } from "@poshak/api/import/file/grid";
import {
  downloadPicture,
  listPictureFolder,
  readPictureFile,
} from "@poshak/api/import/picture-sources";
import { type ImportPlan, planImport } from "@poshak/api/import/plan-import";
import { reportOf, runImport } from "@poshak/api/import/run-import";
import type { ShopData } from "@poshak/api/kernel/context";
import { Refusal } from "@poshak/api/kernel/refusal";
import { storePhoto } from "@poshak/api/photos/store-photo";
import { withShop } from "../open-shop";
import { describeReport } from "./describe-report";

export interface ImportFlags extends ImportOptions {
  images?: string;
  downloadImages?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const READ_FAULTS: Record<string, string> = {
  ENOENT: "it does not exist",
  EISDIR: "it is a folder",
  ENOTDIR: "it is not a folder",
  EACCES: "permission is denied",
};

export async function importFile(file: string, flags: ImportFlags): Promise<void> {
  // One byte past the limit is enough to refuse a file, however large it is.
  const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES })).catch(
    cannotRead(file),
  );
  const { images } = flags;
  const offered = images ? await listPictureFolder(images).catch(cannotRead(images)) : [];
  const report = await withShop(async (shop) => {
    const options = { ...flags, withCosts: true };
    const plan = await planImport(shop, bytes, options, offered, showStep).catch(explainRefusal);
    return flags.dryRun ? reportOf(plan) : save(shop, plan, flags);
  }).finally(() => showProgress(""));
  console.log(flags.json ? JSON.stringify(report, null, 2) : describeReport(report, flags.dryRun));
}

function save(shop: ShopData, plan: ImportPlan, flags: ImportFlags): Promise<ImportReport> {
  const { images = "", downloadImages } = flags;
  return runImport(shop, plan, {
    pictures: {
      fromFile: async (name) => storePhoto(shop, await readPictureFile(images, name)),
      fromLink: downloadImages
        ? async (link) => storePhoto(shop, await downloadPicture(link))
        : undefined,
      onStored: (done, total) => showProgress(`Storing pictures: ${done} of ${total}`),
    },
    onSaved: (done) => showStep({ name: "saving", done, total: plan.products.length }),
  });
}

function showStep(step: ImportStep): void {
  showProgress(describeStep(step));
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001B[K${text}`);
}

function cannotRead(path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new Error(`Cannot read ${path}: ${READ_FAULTS[error.code ?? ""] ?? error.message}.`);
  };
}

function explainRefusal(error: unknown): never {
  if (!(error instanceof Refusal)) throw error;
  const causes = error.problems.map((problem) => problem.message);
  throw new Error([...causes, "Nothing was imported."].join("\n"));
}
