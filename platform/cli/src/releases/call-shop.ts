import { ARCHIVE_TYPE, DEPLOY_API_PATH } from "@poshak/gateway/deploy/contract";
import { type ProblemDetails, problemDetailsSchema } from "poshak/internal/contracts/problem";
import * as z from "zod/mini";
import { checkSettings, httpAddress } from "../settings";

const TIMEOUT_MS = 120_000;

const shopAccess = z.object({
  SHOP_URL: z.optional(httpAddress),
  PORT: z._default(z.string(), "3000"),
  DEPLOY_TOKEN: z
    .string("is needed, and must be the shop's own or one issued by `poshak token add`")
    .check(z.regex(/^[ -~]+$/, "must be plain ASCII")),
});

interface Call {
  method: "GET" | "POST" | "DELETE";
  path: string;
  /** A buffer is sent as a build's archive, and anything else as JSON. */
  body?: object;
}

/** Its message has each cause on a line. */
export class ShopRefusal extends Error {
  readonly code: string;

  constructor({ code, detail, problems }: ProblemDetails) {
    super([detail, ...problems.map(({ message }) => `  - ${message}`)].join("\n"));
    this.code = code;
  }
}

/** Calls the deploy API at `SHOP_URL`. */
export async function callShop<Reply>(call: Call, schema: z.ZodMiniType<Reply>): Promise<Reply> {
  const { SHOP_URL, PORT, DEPLOY_TOKEN } = checkSettings(shopAccess);
  const shopUrl = SHOP_URL ?? `http://127.0.0.1:${PORT}`;
  const response = await send(shopUrl, DEPLOY_TOKEN, call);
  const body: unknown = await response.json().catch(() => undefined);

  const reply = schema.safeParse(body);
  if (response.ok && reply.success) return reply.data;
  const refusal = problemDetailsSchema.safeParse(body).data;
  if (refusal) throw new ShopRefusal(refusal);
  throw new Error(
    response.status === 413
      ? `A proxy in front of ${shopUrl} refused the upload as too large. Raise its limit.`
      : `${shopUrl} answered ${response.status}, but not as a Poshak shop does. Check SHOP_URL.`,
  );
}

async function send(
  shopUrl: string,
  token: string,
  { method, path, body }: Call,
): Promise<Response> {
  const isArchive = Buffer.isBuffer(body);
  try {
    return await fetch(shopUrl + DEPLOY_API_PATH + path, {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        ...(body && { "content-type": isArchive ? ARCHIVE_TYPE : "application/json" }),
      },
      body: isArchive ? body : JSON.stringify(body),
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  } catch (error) {
    const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    if (code === "ECONNREFUSED") throw new Error(`No shop is running at ${shopUrl} (SHOP_URL).`);
    throw new Error(
      `The shop at ${shopUrl} did not answer (${message}). ` +
        "A change is made whole or not at all: `poshak releases` shows what is live.",
    );
  }
}
