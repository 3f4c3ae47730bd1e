/** The part of JSON Schema that has a shape of its own. Limits are read by their keywords. */
export interface Schema {
  type?: string | string[];
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  required?: string[];
  items?: Schema;
  [keyword: string]: unknown;
}

/** Splits unions, so that each schema left has at most one type and one listed value. */
export function alternatives({ anyOf, oneOf, const: only, ...schema }: Schema): Schema[] {
  const union = anyOf ?? oneOf;
  if (union) return union.flatMap((member) => alternatives({ ...schema, ...member }));
  const values = only === undefined ? schema.enum : [only];
  if (values) return values.map((value) => ({ ...schema, type: typeOf(value), enum: [value] }));
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

/** Whether every value of `narrow`'s type is also of `wide`'s. No type means any. */
export function typeCovers(wide: Schema, narrow: Schema): boolean {
  if (wide.type === undefined || wide.type === narrow.type) return true;
  return wide.type === "number" && narrow.type === "integer";
}

/** Names one alternative: `"ship"`, `null`, `string` or `object with action "ship"`. */
export function nameOf(schema: Schema): string {
  if (schema.enum) return JSON.stringify(schema.enum[0]);
  const tags = tagsOf(schema).map(([field, value]) => ` with ${field} ${JSON.stringify(value)}`);
  return `${schema.type ?? "any value"}${tags.join("")}`;
}

/** False for two members of a union that their tags tell apart. */
export function tagsAgree(one: Schema, other: Schema): boolean {
  const others = new Map(tagsOf(other));
  return tagsOf(one).every(([field, value]) => !others.has(field) || others.get(field) === value);
}

/** The losses of the candidate that comes closest, or undefined if there is no candidate. */
export function fewest(losses: string[][]): string[] | undefined {
  return losses.toSorted((a, b) => a.length - b.length)[0];
}

function tagsOf({ properties = {}, required = [] }: Schema): [string, unknown][] {
  return required.flatMap((field): [string, unknown][] => {
    const [first, ...others] = alternatives(properties[field] ?? {});
    return first?.enum && others.length === 0 ? [[field, first.enum[0]]] : [];
  });
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Number.isInteger(value) ? "integer" : typeof value;
}
