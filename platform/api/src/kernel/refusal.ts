import type { Problem } from "poshak/internal/contracts/problem";

/**
 * A well-formed request that the shop's rules turn down. Thrown inside a transaction, it undoes
 * it. The core calls answer it with `Issuccess: false`, all others with `status`.
 */
export class Refusal extends Error {
  readonly status: number;
  readonly problems: Problem[];

  constructor(
    readonly code: string,
    message: string,
    { status = 409, problems = [] }: { status?: number; problems?: Problem[] } = {},
  ) {
    super(message);
    this.status = status;
    this.problems = problems;
  }
}

export function notFound(what: string): Refusal {
  return new Refusal("not-found", `${what} was not found.`, { status: 404 });
}

/** A refusal that a form shows at one of its fields. */
export function fieldRefusal(code: string, field: string, message: string): Refusal {
  return new Refusal(code, message, { problems: [{ field, message }] });
}
