import type { Grant } from "./grant";

const MAX_REPLY_BYTES = 1_000_000;
const BROWSER_DEADLINE_MS = 10_000;
const REDIRECTS = [301, 302, 303, 307, 308];

export interface Caller {
  name: string;
  origins?: Grant["origins"];
}

/** The name makes the shell treat it as a failed call, and not as a fault in the remote's code. */
export class OutsideError extends Error {
  override readonly name = "ApiError";

  constructor(
    message: string,
    /** The whole deadline went by. */
    readonly late = false,
  ) {
    super(message);
  }
}

/** The origin that a call goes to. Throws unless the remote has declared it. */
export function declaredOrigin({ name, origins }: Caller, input: string | URL | Request): string {
  const address = input instanceof Request ? input.url : String(input);
  if (!/^https?:\/\//i.test(address)) {
    throw new Error(
      `${name} fetched ${JSON.stringify(address)}, which has no origin. ` +
        "Give a whole address, or use `api` for the shop's own calls.",
    );
  }
  const { origin } = new URL(address);
  if (origins?.some((one) => one.kind === "connect" && one.origin === origin)) return origin;
  throw new Error(`${name} may not call ${origin}. Add it to origins.connect in src/needs.json.`);
}

/**
 * `fetch` for the origins that a remote declares, the same on the server and in a browser. It
 * resolves once the whole reply is here, whatever its status. It follows no redirect, since a
 * browser would not say where one leads.
 */
export async function declaredFetch(
  caller: Caller,
  input: string | URL | Request,
  init: RequestInit = {},
  deadlineMs = BROWSER_DEADLINE_MS,
): Promise<Response> {
  const origin = declaredOrigin(caller, input);
  const own = init.signal ?? (input instanceof Request ? input.signal : undefined);
  const call = new AbortController();
  const abort = (): void => call.abort();
  const timer = setTimeout(abort, deadlineMs);
  own?.addEventListener("abort", abort);
  if (own?.aborted) abort();
  try {
    const reply = await fetch(input, { ...init, redirect: "manual", signal: call.signal });
    if (reply.type === "opaqueredirect" || REDIRECTS.includes(reply.status)) {
      throw new OutsideError(`${origin} answered with a redirect, which is not followed.`);
    }
    const { status, statusText, headers } = reply;
    return new Response(await readBody(reply, origin), { status, statusText, headers });
  } catch (error) {
    if (error instanceof OutsideError || own?.aborted) throw error;
    const late = call.signal.aborted;
    throw new OutsideError(`${origin} did not answer${late ? " in time" : ""}.`, late);
  } finally {
    clearTimeout(timer);
    own?.removeEventListener("abort", abort);
    // Drops whatever is left of a reply that was refused.
    abort();
  }
}

async function readBody({ body }: Response, origin: string): Promise<Blob | null> {
  const reader = body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
    bytes += next.value.length;
    if (bytes > MAX_REPLY_BYTES) {
      throw new OutsideError(`${origin} sent more than ${MAX_REPLY_BYTES / 1e6} MB.`);
    }
    chunks.push(next.value);
  }
  return bytes > 0 ? new Blob(chunks) : null;
}
