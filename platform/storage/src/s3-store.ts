import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadBucketCommand,
  NoSuchKey,
  PutObjectCommand,
  paginateListObjectsV2,
  S3Client,
  S3ServiceException,
} from "@aws-sdk/client-s3";
import { checkedKey, type FileStore, isFileKey } from "./file-store";

export interface BucketLocation {
  bucket: string;
  region: string;
  /** Without one, the bucket is Amazon's. */
  endpoint?: string | undefined;
  credentials: { accessKeyId: string; secretAccessKey: string };
}

/** Rejects unless the bucket exists and takes the credentials. */
export async function openS3Store({
  bucket: Bucket,
  ...access
}: BucketLocation): Promise<FileStore> {
  // It is about later versions of the SDK, and a shop has this one bundled.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  const client = new S3Client({
    ...access,
    forcePathStyle: access.endpoint !== undefined,
    // Many S3-compatible stores refuse the SDK's newer checksums.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: { connectionTimeout: 5_000, socketTimeout: 30_000 },
  });
  await client.send(new HeadBucketCommand({ Bucket })).catch(explain);

  async function list(folder?: string): Promise<string[]> {
    const Prefix = folder === undefined ? undefined : `${checkedKey(folder)}/`;
    const keys: string[] = [];
    for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket, Prefix })) {
      keys.push(...Contents.map(({ Key = "" }) => Key));
    }
    return keys.filter(isFileKey).sort();
  }

  async function deleteFile(key: string): Promise<void> {
    await client.send(new DeleteObjectCommand({ Bucket, Key: checkedKey(key) }));
  }

  return {
    list,
    delete: deleteFile,
    async names(folder) {
      const query = { Bucket, Prefix: `${checkedKey(folder)}/`, Delimiter: "/" };
      const paths: string[] = [];
      for await (const page of paginateListObjectsV2({ client }, query)) {
        const { Contents = [], CommonPrefixes = [] } = page;
        paths.push(...Contents.map(({ Key = "" }) => Key));
        paths.push(...CommonPrefixes.map(({ Prefix = "" }) => Prefix.slice(0, -1)));
      }
      const names = paths.map((path) => path.slice(query.Prefix.length));
      return names.filter(isFileKey).sort();
    },
    async put(key, Body) {
      await client.send(new PutObjectCommand({ Bucket, Key: checkedKey(key), Body }));
    },
    async get(key) {
      try {
        const { Body } = await client.send(new GetObjectCommand({ Bucket, Key: checkedKey(key) }));
        return Buffer.from((await Body?.transformToByteArray()) ?? []);
      } catch (error) {
        if (error instanceof NoSuchKey) return null;
        throw error;
      }
    },
    async remove(folder) {
      for (const key of await list(folder)) await deleteFile(key);
    },
  };
}

/** A reply to HEAD has no body, so the SDK's own message says nothing. */
function explain(cause: unknown): never {
  if (!(cause instanceof S3ServiceException)) throw cause;
  const status = cause.$metadata.httpStatusCode;
  if (status === 404) throw new Error("There is no such bucket.", { cause });
  throw new Error(`The store answered ${status}. Check the keys and the region.`, { cause });
}
