/** A request about releases that is turned down. Nothing that is live has changed. */
export class ReleaseRefusal extends Error {
  constructor(
    readonly statusCode: number,
    readonly code: string,
    message: string,
    /** Each names a part and what is wrong with it. */
    readonly causes: string[] = [],
  ) {
    super(message);
  }
}

export function invalidBuild(message: string, causes: string[] = []): ReleaseRefusal {
  return new ReleaseRefusal(400, "invalid-build", message, causes);
}

export function unknownPart(name: string): ReleaseRefusal {
  return new ReleaseRefusal(404, "not-found", `This shop has no part named ${name}.`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
