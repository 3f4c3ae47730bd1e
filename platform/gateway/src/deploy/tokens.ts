import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { GatewayContext } from "../options";
import { ReleaseRefusal } from "../refusal";

/** The history's names for what no issued token did. None is a valid name for one. */
const MAIN_TOKEN = "DEPLOY_TOKEN";
export const BUNDLED = "(bundled)";
export const AUTOMATIC = "(automatic)";

export interface TokenHolder {
  name: string;
  /** Without one, the token is for every part. */
  part?: string;
}

export async function authenticate(
  { db, deployToken }: GatewayContext,
  authorization = "",
): Promise<TokenHolder> {
  if (!deployToken) {
    const message = "Deploying is off: this shop was started without a DEPLOY_TOKEN.";
    throw new ReleaseRefusal(403, "deploying-off", message);
  }
  const hash = hashOf(authorization.replace(/^Bearer /i, ""));
  if (timingSafeEqual(hash, hashOf(deployToken))) return { name: MAIN_TOKEN };
  const issued = await db
    .selectFrom("deployTokens")
    .select(["name", "part"])
    .where("hash", "=", hash.toString("hex"))
    .executeTakeFirst();
  if (issued) return issued;
  throw new ReleaseRefusal(401, "wrong-token", "The shop does not know this deploy token.");
}

export function requireParts(holder: TokenHolder, wanted: { part: string }[]): void {
  const other = holder.part && wanted.find(({ part }) => part !== holder.part);
  if (!other) return;
  const message = `The token ${holder.name} is for ${holder.part} only, not for ${other.part}.`;
  throw new ReleaseRefusal(403, "other-part", message);
}

export function requireMainToken(holder: TokenHolder): void {
  if (!holder.part) return;
  throw new ReleaseRefusal(403, "other-part", `Only the shop's own ${MAIN_TOKEN} manages tokens.`);
}

/** Only its hash is kept, so this is the one time that the token can be read. */
export async function issueToken(
  { db, now }: GatewayContext,
  { name, part }: Required<TokenHolder>,
): Promise<string> {
  const token = `poshak_${randomBytes(32).toString("base64url")}`;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("deployTokens")
    .values({ name, part, hash: hashOf(token).toString("hex"), createdAt: now() })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (numInsertedOrUpdatedRows) return token;
  throw new ReleaseRefusal(409, "conflict", `There is already a token named ${name}.`);
}

export async function revokeToken({ db }: GatewayContext, name: string): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom("deployTokens")
    .where("name", "=", name)
    .executeTakeFirstOrThrow();
  if (!numDeletedRows) throw new ReleaseRefusal(404, "not-found", `No token is named ${name}.`);
}

function hashOf(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}
