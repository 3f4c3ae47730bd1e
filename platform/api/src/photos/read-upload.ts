import type { FastifyRequest } from "fastify";
import { MAX_PHOTO_BYTES } from "poshak/shared/contracts/photos";
import { Refusal } from "../kernel/refusal";
import { tooManyBytes } from "./read-image";

interface Limit {
  bytes: number;
  refusal(): Refusal;
}

const PHOTO_LIMIT: Limit = { bytes: MAX_PHOTO_BYTES, refusal: tooManyBytes };

/** The first file of a multipart request. No more than the limit is ever held in memory. */
export async function readUpload(
  request: FastifyRequest,
  limit: Limit = PHOTO_LIMIT,
): Promise<Buffer> {
  if (!request.isMultipart()) throw noFile();
  try {
    const upload = await request.file({ limits: { fileSize: limit.bytes, parts: 10 } });
    if (upload) return await upload.toBuffer();
  } catch (error) {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError) {
      throw limit.refusal();
    }
  }
  throw noFile();
}

function noFile(): Refusal {
  const message = "Send one whole file, in multipart/form-data.";
  return new Refusal("no-file", message, { status: 400 });
}
