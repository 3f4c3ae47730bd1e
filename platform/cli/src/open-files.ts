import { join } from "node:path";
import type { FileStore } from "@poshak/storage/file-store";
import { folderStore } from "@poshak/storage/folder-store";
import type { Settings } from "./settings";

/** A folder, unless a bucket is set. Only then is the AWS SDK loaded. */
export async function openFiles(settings: Settings): Promise<FileStore> {
  const {
    S3_BUCKET: bucket,
    S3_ENDPOINT: endpoint,
    S3_REGION: region,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  } = settings;
  if (!(bucket || endpoint || accessKeyId || secretAccessKey)) {
    return folderStore(join(settings.DATA_DIR, "files"));
  }
  if (!(bucket && accessKeyId && secretAccessKey)) {
    throw new Error("A bucket needs all of S3_BUCKET, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY.");
  }
  const { openS3Store } = await import("@poshak/storage/s3-store");
  const credentials = { accessKeyId, secretAccessKey };
  return openS3Store({ bucket, endpoint, region, credentials }).catch((cause) => {
    throw new Error(`Cannot open S3_BUCKET: ${cause.message || cause.code}`, { cause });
  });
}
