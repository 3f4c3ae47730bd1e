import type { ProblemDetails } from "../contracts/problem";

/** A call that got no reply, an error, or a reply of the wrong shape. */
export class ApiError extends Error {
  override readonly name = "ApiError";

  constructor(
    message: string,
    /** Undefined when no reply came. */
    readonly status?: number,
    /** The server's own account of a refusal. */
    readonly problem?: ProblemDetails,
  ) {
    super(message);
  }
}

/** Each remote bundles its own copy of the class, so `instanceof` cannot tell. */
export function isApiError(error: unknown): error is ApiError {
  return error instanceof Error && error.name === "ApiError";
}

/** The shop turned the request down, and would do so again. Any other failure is worth another try. */
export function isRefusal(error: unknown): boolean {
  const status = (isApiError(error) && error.status) || 0;
  return status >= 400 && status < 500 && status !== 408 && status !== 429;
}
