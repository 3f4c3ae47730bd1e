import { isDeepStrictEqual } from "node:util";
import { alternatives, fewest, nameOf, type Schema, tagsAgree, typeCovers } from "./schema";

const FLOORS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const CEILINGS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];
const NOTES = ["title", "description", "examples", "deprecated"];
const COMPARED_APART = [
  "type",
  "enum",
  "default",
  "items",
  "properties",
  "required",
  "additionalProperties",
  "propertyNames",
];

/** What a caller could send under `released`, and `today` refuses or reads otherwise. */
export function requestLosses(released: Schema, today: Schema, path: string): string[] {
  const offered = alternatives(today);
  const losses = alternatives(released).flatMap((was) => {
    const candidates = offered.filter((now) => mayAccept(now, was));
    const closest = fewest(candidates.map((now) => narrowings(was, now, path)));
    return closest ?? [`${path} no longer accepts ${nameOf(was)}`];
  });
  return [...new Set(losses)];
}

function mayAccept(now: Schema, was: Schema): boolean {
  const hasValue = !now.enum || isDeepStrictEqual(now.enum, was.enum);
  return hasValue && typeCovers(now, was) && tagsAgree(was, now);
}

function narrowings(was: Schema, now: Schema, path: string): string[] {
  const losses = Object.keys(now)
    .filter((keyword) => isTighter(keyword, was, now))
    .map((keyword) => `${path} has a new ${keyword}: ${change(was[keyword], now[keyword])}`);
  if ("default" in was && !isDeepStrictEqual(was.default, now.default)) {
    losses.push(`${path} has a new default: ${change(was.default, now.default)}`);
  }
  if (was.type === "array") {
    losses.push(...requestLosses(was.items ?? {}, now.items ?? {}, `${path}[]`));
  }
  if (was.type === "object") losses.push(...fieldLosses(was, now, path));
  return losses;
}

/** A rule that cannot be ranked, such as a pattern, counts as tighter whenever it is new. */
function isTighter(keyword: string, was: Schema, now: Schema): boolean {
  if (NOTES.includes(keyword) || COMPARED_APART.includes(keyword)) return false;
  if (was.enum) return !listedValuePasses(was.enum[0], keyword, now[keyword]);
  if (FLOORS.includes(keyword)) return !(Number(now[keyword]) <= Number(was[keyword]));
  if (CEILINGS.includes(keyword)) return !(Number(now[keyword]) >= Number(was[keyword]));
  return !isDeepStrictEqual(was[keyword], now[keyword]);
}

/** A list of values may become free text or a range, within limits that each value meets. */
function listedValuePasses(value: unknown, keyword: string, limit: unknown): boolean {
  const size = typeof value === "string" ? value.length : Number(value);
  if (keyword === "pattern") return new RegExp(String(limit), "u").test(String(value));
  if (keyword.startsWith("exclusive") && size === limit) return false;
  if (FLOORS.includes(keyword)) return size >= Number(limit);
  return CEILINGS.includes(keyword) && size <= Number(limit);
}

function fieldLosses(was: Schema, now: Schema, path: string): string[] {
  const losses = Object.entries(was.properties ?? {}).flatMap(([field, schema]) => {
    const kept = now.properties?.[field];
    return kept ? requestLosses(schema, kept, `${path}.${field}`) : [`${path}.${field} is gone`];
  });
  for (const field of now.required ?? []) {
    if (!was.required?.includes(field)) losses.push(`${path}.${field} is now required`);
  }
  const [others = true, othersNow = true] = [was.additionalProperties, now.additionalProperties];
  if (others && !othersNow) losses.push(`${path} no longer accepts unknown fields`);
  if (others && typeof othersNow === "object") {
    losses.push(...requestLosses(others === true ? {} : others, othersNow, `${path}.*`));
  }
  if (now.propertyNames) {
    const keys = was.propertyNames ?? { type: "string" };
    losses.push(...requestLosses(keys, now.propertyNames, `a key of ${path}`));
  }
  return losses;
}

function change(was: unknown, now: unknown): string {
  return `${JSON.stringify(now) ?? "none"}, was ${JSON.stringify(was) ?? "none"}`;
}
