import { declaredFetch } from "poshak/internal/federation/declared-fetch";
import { grantOf, readSetting } from "poshak/internal/federation/grant";
import type { Declared, Granted } from "poshak/shared/page/granted";
import type { Part } from "../part";

/** What a shop with these values would give the remote. Throws for a value that a shop would refuse. */
export function standInGrant({ name, needs }: Part, values: Declared["settings"] = {}): Granted {
  const texts = Object.entries(values).map(([key, value]) => [key, String(value)] as const);
  for (const [key, text] of texts) {
    const { fault } = readSetting(needs, key, text);
    if (fault) throw new Error(fault);
  }
  const { settings, origins } = grantOf(needs, Object.fromEntries(texts));
  return { settings, fetch: (input, init) => declaredFetch({ name, origins }, input, init) };
}
