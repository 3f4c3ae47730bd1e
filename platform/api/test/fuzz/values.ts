import fc from "fast-check";

export type Schema = Record<string, any>;
/** Values that mean something to the shop under test, by the names of the fields that take them. */
export type Hints = [field: RegExp, values: unknown[]][];

const AWKWARD_TEXT = [
  ...["", " ", "\0", "a\0b", "\ud800", "\u2028", "\r\n", "%", "_", "\\", "'", '"', "%E0%A4", "../"],
  ...["__proto__", "constructor", "toString", "null", "NaN", "-1", "1e9", "1.5", "99999999999"],
  ...["০১৭১২৩৪৫৬৭৮", "পাঞ্জাবি", "👕", "İ", "<b>&amp;", "=1+1", "0000-00-00", "9999-12-31"],
];
const AWKWARD_NUMBERS = [
  0,
  -1,
  0.001,
  1.5,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 53 - 1,
  -(2 ** 53 - 1),
  1e300,
];
const FORMATS: Record<string, string[]> = {
  date: ["2026-03-10", "2026-03-31", "2024-02-29", "0000-01-01", "9999-12-31"],
  "date-time": ["2026-03-01T00:00:00Z", "2026-04-01T00:00:00Z", "9999-12-31T23:59:59Z"],
  email: ["someone@mail.example"],
  uri: ["https://pictures.example/one.jpg"],
};

// Arbitraries for text are slow to build, so each is built once.
const anyText = fc.string({ unit: "binary", maxLength: 20 });
const word = fc.stringMatching(/^[a-z]{1,6}$/);
const byPattern = new Map<string, fc.Arbitrary<string> | undefined>();

const junk = fc.oneof(
  fc.constantFrom<unknown>(...AWKWARD_TEXT, ...AWKWARD_NUMBERS, null, true, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

/**
 * Values for a JSON Schema. Most leaves are plausible, so that requests get past validation and
 * into the database; `wildness` in 100 are at or beyond the schema's edges.
 */
export function valuesOf(hints: Hints, wildness: number) {
  const mix = (plausible: fc.Arbitrary<unknown>, edge: fc.Arbitrary<unknown>) =>
    fc.oneof(
      { arbitrary: plausible, weight: 4 * (100 - wildness) },
      { arbitrary: edge, weight: 3 * wildness },
      { arbitrary: junk, weight: wildness },
    );

  function hinted(field: string, type: string) {
    const values = hints.filter(([name]) => name.test(field)).flatMap(([, known]) => known);
    const fitting = values.filter((value) => typeof value === type);
    return fitting.length > 0 ? fc.constantFrom(...fitting) : undefined;
  }

  function text({ format, pattern, minLength = 1, maxLength = 5000 }: Schema, field: string) {
    const words = FORMATS[format] ? fc.constantFrom(...FORMATS[format]) : matching(pattern);
    const letters = word.map((start) => start.padEnd(minLength, "a"));
    const longest = fc.constantFrom("x", "শ").map((letter) => letter.repeat(maxLength));
    const edge = fc.oneof(fc.constantFrom(...AWKWARD_TEXT), longest, anyText, noisy(maxLength));
    return mix(hinted(field, "string") ?? words ?? letters, edge);
  }

  function number({ minimum = 0, maximum = 2 ** 53 - 1 }: Schema, field: string) {
    const low = Math.min(Math.max(Math.ceil(minimum), 1), Math.floor(maximum));
    const small = fc.integer({ min: low, max: Math.min(low + 2, Math.floor(maximum)) });
    const edge = fc.constantFrom(minimum, maximum, maximum - 1, ...AWKWARD_NUMBERS);
    return mix(hinted(field, "number") ?? small, edge);
  }

  function object({ properties = {}, required = [], additionalProperties: rest }: Schema) {
    const names = Object.keys(properties);
    if (names.length === 0 && rest) return fc.dictionary(anyText, valuesFor(rest, ""));
    const fields = names.map((name) => {
      const value = valuesFor(properties[name], name);
      return [
        name,
        required.includes(name) ? value : fc.option(value, { nil: undefined, freq: 2 }),
      ];
    });
    return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
  }

  function array({ items = {}, prefixItems, minItems = 0, maxItems = 50 }: Schema, field: string) {
    if (prefixItems) return fc.tuple(...prefixItems.map((item: Schema) => valuesFor(item, field)));
    const item = valuesFor(items, field);
    const few = fc.array(item, {
      minLength: minItems,
      maxLength: Math.min(minItems + 2, maxItems),
    });
    const repeated = item.map((one) => Array(Math.min(maxItems, 50)).fill(one));
    return mix(few, fc.oneof(repeated, fc.constant([])));
  }

  function valuesFor(schema: Schema, field: string): fc.Arbitrary<unknown> {
    const choices: Schema[] | undefined =
      schema.anyOf ??
      schema.oneOf ??
      (Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : undefined);
    if (choices) {
      const weighted = (one: Schema) => ({
        arbitrary: valuesFor(one, field),
        weight: one.type === "null" ? 1 : 5,
      });
      return fc.oneof(...choices.map(weighted));
    }
    if (schema.allOf && !schema.type) {
      const parts = schema.allOf.map((one: Schema) => valuesFor(one, field));
      return fc.tuple(...parts).map((values) => Object.assign({}, ...values));
    }
    if ("const" in schema) return mix(fc.constant(schema.const), junk);
    if (schema.enum) return mix(fc.constantFrom(...schema.enum), junk);
    if (schema.type === "object") return object(schema);
    if (schema.type === "array") return array(schema, field);
    if (schema.type === "string") return text(schema, field);
    if (schema.type === "integer" || schema.type === "number") return number(schema, field);
    if (schema.type === "boolean") return mix(fc.boolean(), junk);
    if (schema.type === "null") return fc.constant(null);
    return fc.oneof(number({}, field), text({}, field));
  }
  return valuesFor;
}

/** Long text that does not compress, which is what overflows an index in PostgreSQL. */
function noisy(length: number) {
  return fc.nat().map((seed) => {
    const letter = (_: unknown, at: number) => 0x4e00 + ((seed + at * at * 7919) % 20_011);
    return String.fromCharCode(...Array.from({ length: Math.min(length, 5000) }, letter));
  });
}

function matching(pattern: string | undefined) {
  if (!pattern) return undefined;
  try {
    if (!byPattern.has(pattern)) byPattern.set(pattern, fc.stringMatching(new RegExp(pattern)));
  } catch {
    // fast-check cannot generate from every pattern.
  }
  return byPattern.get(pattern);
}
