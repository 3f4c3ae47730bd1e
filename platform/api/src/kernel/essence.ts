import { createHash } from "node:crypto";

/** Fields that say what the sender had seen. A form that tries again may send newer values. */
const SEEN = new Set(["version", "revision", "base", "refundable"]);

/** What must be the same in two bodies for one to be a repeat of the other. */
export function essenceOf(body: unknown): unknown {
  if (Buffer.isBuffer(body)) return createHash("sha256").update(body).digest("base64url");
  if (Array.isArray(body)) return body.map(essenceOf);
  if (typeof body !== "object" || body === null) return body;
  const fields = Object.entries(body).filter(([name]) => !SEEN.has(name));
  return Object.fromEntries(fields.map(([name, value]) => [name, essenceOf(value)]));
}
