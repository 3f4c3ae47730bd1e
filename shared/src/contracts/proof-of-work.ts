import * as z from "zod/mini";

export const challengeSchema = z.object({ challenge: z.string() });

/** Finding a proof takes 256 tries on average, and checking it takes one. */
const PBKDF2 = { name: "PBKDF2", hash: "SHA-256", iterations: 4000 };

/** PBKDF2, because browsers have it built in: a phone works nearly as fast as a guesser's program. */
export async function isProof(challenge: string, text: string, proof: number): Promise<boolean> {
  const encoder = new TextEncoder();
  const { subtle } = crypto;
  const key = await subtle.importKey("raw", encoder.encode(challenge), "PBKDF2", false, [
    "deriveBits",
  ]);
  const salt = encoder.encode(`${proof} ${text}`);
  const [first] = new Uint8Array(await subtle.deriveBits({ ...PBKDF2, salt }, key, 8));
  return first === 0;
}

/** Rejects on a page that came over plain HTTP, where browsers withhold their hashing. */
export async function findProof(challenge: string, text: string): Promise<number> {
  let proof = 0;
  while (!(await isProof(challenge, text, proof))) proof++;
  return proof;
}
