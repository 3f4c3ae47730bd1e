import { parse } from "csv-parse/sync";
import sharp from "sharp";

// biome-ignore lint/suspicious/noExplicitAny: replies come from any release, so no one type fits
export type Json = any;

export const ADMIN = "/api/v1/admin";

export interface Request {
  method: string;
  path: string;
  body?: object;
  /** The `Idempotency-Key`. */
  key?: string;
}

export interface Answer {
  status: number;
  body: Json;
}

/** Talks to a shop over HTTP, as a shopper and, once signed in, as staff. */
export class Client {
  private cookie = "";

  constructor(readonly url: string) {}

  async send({ method, path, body, key }: Request): Promise<Answer> {
    const isForm = body instanceof FormData || body instanceof URLSearchParams;
    const reply = await fetch(this.url + path, {
      method,
      headers: {
        ...(path.startsWith(ADMIN) && { cookie: this.cookie, "x-poshak-admin": "1" }),
        ...(body && !isForm && { "content-type": "application/json" }),
        ...(key && { "idempotency-key": key }),
      },
      body: isForm ? body : JSON.stringify(body),
    });
    this.cookie = reply.headers.getSetCookie()[0]?.split(";")[0] ?? this.cookie;
    return { status: reply.status, body: await readBody(reply) };
  }

  /** Gives the reply's body, and throws on any refusal. */
  async call(method: string, path: string, body?: object): Promise<Json> {
    const request = { method, path, body };
    return accepted(request, await this.send(request));
  }
}

export function accepted({ method, path }: Request, { status, body }: Answer): Json {
  if (status < 300 && body?.Issuccess !== false) return body;
  throw new Error(`${method} ${path} was refused with ${status}: ${JSON.stringify(body)}`);
}

/** Cells go by their headings, so that a sheet may gain columns. */
export function readSheet(text: string): Record<string, string>[] {
  return parse(text, { bom: true, columns: true });
}

async function readBody(reply: Response): Promise<Json> {
  const type = reply.headers.get("content-type") ?? "";
  if (type.startsWith("image/")) return describePicture(Buffer.from(await reply.arrayBuffer()));
  // Each run has another port, and links contain it.
  const text = (await reply.text()).replace(/(?<=127\.0\.0\.1):\d+/g, "");
  if (type.includes("json")) return JSON.parse(text);
  return type.includes("csv") ? readSheet(text) : text;
}

/** Its bytes depend on the encoder's version. */
async function describePicture(content: Buffer): Promise<object> {
  const { format, width, height } = await sharp(content).metadata();
  return { format, width, height, colour: (await sharp(content).stats()).dominant };
}
