import * as z from "zod/mini";
import { addressFault, ORIGIN_KINDS, type OriginKind } from "./origins";

export const NEEDS_FILE = "needs.json";
/** Every page carries its remotes' settings, and their origins in a header. */
export const NEEDS_LIMITS = { settings: 20, valueLength: 500, originsOfKind: 20 };

const SETTING_NAME = /^[a-z][a-zA-Z0-9]{0,39}$/;
const VARIABLE = /^[A-Z][A-Z0-9_]{0,79}$/;

function onlyKeys(keys: readonly string[]): string {
  return `must be an object with no keys but ${keys.join(", ")}`;
}

export const settingValueSchema = z.union(
  [z.string(), z.number(), z.boolean()],
  "must be a text, a number, true or false",
);
export type SettingValue = z.infer<typeof settingValueSchema>;

const sourcesSchema = z
  .array(
    z.union(
      [z.string(), z.strictObject({ setting: z.string() })],
      'must be an origin, or { "setting": "itsName" }',
    ),
    "must be a list",
  )
  .check(z.maxLength(NEEDS_LIMITS.originsOfKind, `may list ${NEEDS_LIMITS.originsOfKind} origins`));

const shapeSchema = z.strictObject(
  {
    /** Each with its default, which also gives its type. */
    settings: z._default(z.record(z.string(), settingValueSchema, "must be an object"), {}),
    origins: z._default(
      z.partialRecord(z.enum(ORIGIN_KINDS), sourcesSchema, onlyKeys(ORIGIN_KINDS)),
      {},
    ),
    /** By setting, the variable of the shop's public environment that gives its value. */
    environment: z.optional(
      z.record(
        z.string(),
        z.string("must be a text").check(z.regex(VARIABLE, "must be named like POSHAK_PUBLIC_KEY")),
        "must be an object",
      ),
    ),
    /** The remote is dormant until one of these settings has a value. */
    onlyWith: z.optional(
      z.array(z.string(), "must be a list").check(z.minLength(1, "must name a setting")),
    ),
    /** False keeps its start out of previews. */
    startsInPreviews: z.optional(z.boolean("must be true or false")),
  },
  onlyKeys(["settings", "origins", "environment", "onlyWith", "startsInPreviews"]),
);

/** What a remote declares in `needs.json`. */
export type Needs = z.infer<typeof shapeSchema>;

export const needsSchema = shapeSchema.check(
  z.superRefine((needs, context) => {
    const findings = [settingFaults, originFaults, unknownSettings].flatMap((find) => find(needs));
    for (const { path, message } of findings) {
      if (message) context.addIssue({ code: "custom", path, message });
    }
  }),
);

/** Why a setting cannot have a value of its own type, if it cannot. An empty address opens nothing. */
export function valueFault(needs: Needs, name: string, value: SettingValue): string | undefined {
  const text = String(value);
  if (text.length > NEEDS_LIMITS.valueLength) {
    return `may have at most ${NEEDS_LIMITS.valueLength} characters`;
  }
  if (/[\p{Cc}\p{Cs}]/u.test(text)) return "must be one line of text, with no control characters";
  if (text === "") return undefined;
  return kindsOpenedBy(needs, name)
    .map((kind) => addressFault(text, kind, { withPath: true }))
    .find(Boolean);
}

function kindsOpenedBy({ origins }: Needs, name: string): OriginKind[] {
  return ORIGIN_KINDS.filter((kind) =>
    origins[kind]?.some((source) => typeof source !== "string" && source.setting === name),
  );
}

interface Finding {
  path: (string | number)[];
  message: string | undefined;
}

function settingFaults(needs: Needs): Finding[] {
  const settings = Object.entries(needs.settings);
  if (settings.length > NEEDS_LIMITS.settings) {
    return [{ path: ["settings"], message: `may hold ${NEEDS_LIMITS.settings} settings` }];
  }
  return settings.map(([name, value]) => ({
    path: ["settings", name],
    message: SETTING_NAME.test(name)
      ? valueFault(needs, name, value)
      : "must be named like apiUrl, in at most 40 letters and digits",
  }));
}

function unknownSettings({ settings, environment = {}, onlyWith = [] }: Needs): Finding[] {
  return Object.entries({ environment: Object.keys(environment), onlyWith }).flatMap(
    ([key, names]) =>
      names
        .filter((name) => !Object.keys(settings).includes(name))
        .map((name) => ({
          path: [key],
          message: `${JSON.stringify(name)} must be one of the settings`,
        })),
  );
}

function originFaults({ origins, settings }: Needs): Finding[] {
  return ORIGIN_KINDS.flatMap((kind) =>
    (origins[kind] ?? []).map((source, index) => {
      const path = ["origins", kind, index];
      if (typeof source === "string") {
        const fault = addressFault(source, kind, { withPath: false });
        return { path, message: fault && `${JSON.stringify(source)} ${fault}` };
      }
      const isText = typeof settings[source.setting] === "string";
      const fault = `${JSON.stringify(source.setting)} must be one of the settings, and a text`;
      return { path, message: isText ? undefined : fault };
    }),
  );
}
