import {
  IMPORT_LIMITS,
  type ImportRequest,
  importRequestSchema,
} from "@poshak/admin-contracts/import";
import type { FastifyRequest } from "fastify";
import { Refusal } from "../kernel/refusal";
import { type CostAccess, costAccess } from "../staff/cost-access";
import { tooManyBytes } from "./file/grid";

const limits = { fieldSize: 2 * 1024 * 1024, files: 1, fields: 1 };

export interface ImportUpload {
  bytes: Buffer;
  options: ImportRequest & CostAccess;
}

/** A multipart body with one file and, optionally, one field `options` of JSON. */
export async function readImportRequest(
  request: FastifyRequest,
  megabytes: number = IMPORT_LIMITS.megabytes,
): Promise<ImportUpload> {
  const fileSize = megabytes * 1024 * 1024;
  let bytes: Buffer | undefined;
  let options: unknown = {};
  try {
    for await (const part of request.parts({ limits: { ...limits, fileSize } })) {
      if (part.type === "file") bytes = await part.toBuffer();
      else options = typeof part.value === "string" ? JSON.parse(part.value) : part.value;
    }
  } catch (error) {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError)
      throw tooManyBytes(megabytes);
    bytes = undefined;
  }
  if (!bytes) throw invalid('Send one file and a JSON field "options" as multipart/form-data.');
  const checked = importRequestSchema.safeParse(options);
  if (!checked.success) {
    throw invalid(`Check the option ${checked.error.issues[0]?.path.join(".")}.`);
  }
  return { bytes, options: { ...checked.data, ...costAccess(request.staff) } };
}

function invalid(message: string): Refusal {
  return new Refusal("invalid-input", message, { status: 400 });
}
