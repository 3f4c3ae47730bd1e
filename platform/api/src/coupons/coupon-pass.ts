import { createHmac } from "node:crypto";
import { readSecret } from "@poshak/storage/secrets";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { ApiContext } from "../kernel/context";
import type { Database } from "../kernel/tables";

const PASS_COOKIE = "poshak_coupon";
const PASS_SECONDS = 24 * 60 * 60;

/** Lets a browser that has shown a right code go on using it, whatever others guess meanwhile. */
export async function givePass(
  { db, publicUrl }: ApiContext,
  reply: FastifyReply,
  code: string,
): Promise<void> {
  reply.setCookie(PASS_COOKIE, await passFor(db, code), {
    path: "/api",
    httpOnly: true,
    sameSite: "strict",
    secure: publicUrl().startsWith("https:"),
    maxAge: PASS_SECONDS,
  });
}

export async function hasPass(
  db: Database,
  request: FastifyRequest,
  code: string,
): Promise<boolean> {
  const pass = request.cookies[PASS_COOKIE];
  // Unsigned, a pass would let its holder try any code.
  return pass !== undefined && pass === (await passFor(db, code));
}

async function passFor(db: Database, code: string): Promise<string> {
  return createHmac("sha256", await readSecret(db, "coupon-pass"))
    .update(code)
    .digest("base64url");
}
