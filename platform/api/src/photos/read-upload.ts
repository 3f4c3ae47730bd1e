import type { FastifyRequest } from "fastify";
import { MAX_PHOTO_BYTES } from "poshak/shared/contracts/photos";
import { Refusal } from "../core/refusal";
import { tooManyBytes } from "./read-image";

/** The first file of a multipart request. No more than the limit is ever held in memory. */
export async function readUpload(request: FastifyRequest): Promise<Buffer> {
  if (!request.isMultipart()) throw noFile();
  try {
    const upload = await request.file({ limits: { fileSize: MAX_PHOTO_BYTES, parts: 10 } });
    if (upload) return await upload.toBuffer();
  } catch (error) {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError) {
      throw tooManyBytes();
    }
  }
  throw noFile();
}

function noFile(): Refusal {
  const message = "Send one whole picture as a file, in multipart/form-data.";
  return new Refusal("no-file", message, { status: 400 });
}
