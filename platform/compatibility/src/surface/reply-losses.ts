import { alternatives, fewest, nameOf, type Schema, tagsAgree, typeCovers } from "./schema";

/**
 * What a caller could read under `released`, and cannot count on `today`. A list of values may
 * grow, and a tagged union may gain members.
 */
export function replyLosses(released: Schema, today: Schema, path: string): string[] {
  const [known, given] = [alternatives(released), alternatives(today)];
  const surprises = given
    .filter((now) => !known.some((was) => typeCovers(was, now)))
    .map((now) => `${path} may now be ${now.type ?? "any value"}`);
  const losses = known.flatMap((was) => {
    const isWorthKeeping = was.type === "object" || was.type === "array" || was.enum;
    if (!isWorthKeeping || was.type === "null") return [];
    const candidates = given.filter((now) => mayGive(now, was));
    const closest = fewest(candidates.map((now) => partLosses(was, now, path)));
    return closest ?? [`${path} is no longer ${nameOf(was)}`];
  });
  return [...new Set([...surprises, ...losses])];
}

function mayGive(now: Schema, was: Schema): boolean {
  if (now.enum) return now.enum[0] === was.enum?.[0];
  return typeCovers(now, was) && tagsAgree(was, now);
}

function partLosses(was: Schema, now: Schema, path: string): string[] {
  if (was.items) return replyLosses(was.items, now.items ?? {}, `${path}[]`);
  const losses = Object.entries(was.properties ?? {}).flatMap(([field, schema]) => {
    const kept = now.properties?.[field];
    return kept ? replyLosses(schema, kept, `${path}.${field}`) : [`${path}.${field} is gone`];
  });
  for (const field of was.required ?? []) {
    const isReportedGone = was.properties?.[field] && !now.properties?.[field];
    if (isReportedGone || now.required?.includes(field)) continue;
    losses.push(`${path}.${field} may now be absent`);
  }
  if (typeof was.additionalProperties === "object") {
    const values = typeof now.additionalProperties === "object" ? now.additionalProperties : {};
    losses.push(...replyLosses(was.additionalProperties, values, `${path}.*`));
  }
  return losses;
}
