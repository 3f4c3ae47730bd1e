import { PROMISES } from "@poshak/admin-contracts/promises";
import { expect } from "vitest";
import type { SignedIn } from "./sign-in";

export async function promise(owner: SignedIn, changes: object) {
  const reply = await owner.put(PROMISES, changes);
  expect(reply.statusCode, reply.body).toBe(200);
  return reply.json();
}
