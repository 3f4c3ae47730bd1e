import * as z from "zod/mini";
import { problemDetailsSchema } from "../contracts/problem";
import type { Api, ApiReply, ApiRequest } from "../contracts/transport";
import { ApiError, isApiError } from "./api-error";

/** Makes a call and checks its reply. Every failure is an `ApiError`. */
export async function call<Schema extends z.ZodMiniType>(
  api: Api,
  request: ApiRequest,
  schema: Schema,
): Promise<z.infer<Schema>> {
  return (await callWithHeaders(api, request, schema)).body;
}

/** `call` for something that may not exist. Backends say so with `null`, an empty body or a 404. */
export async function callOrNull<Schema extends z.ZodMiniType>(
  api: Api,
  request: ApiRequest,
  schema: Schema,
): Promise<z.infer<Schema> | null> {
  try {
    return (await call(api, request, z.union([schema, z.null(), z.literal("")]))) || null;
  } catch (error) {
    if (isApiError(error) && error.status === 404) return null;
    throw error;
  }
}

export async function callWithHeaders<Schema extends z.ZodMiniType>(
  api: Api,
  request: ApiRequest,
  schema: Schema,
): Promise<{ body: z.infer<Schema>; headers: ApiReply["headers"] }> {
  const { status, headers, body } = await api(request).catch(() => {
    throw new ApiError(`${request.path} did not answer.`);
  });
  if (status >= 300) {
    const problem = problemDetailsSchema.safeParse(body).data;
    throw new ApiError(problem?.detail ?? `${request.path} answered ${status}.`, status, problem);
  }
  const checked = schema.safeParse(body);
  if (!checked.success) throw new ApiError(`${request.path} gave an unexpected reply.`, status);
  return { body: checked.data, headers };
}
