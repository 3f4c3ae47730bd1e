import { type Needs, type SettingValue, valueFault } from "./needs";
import { ORIGIN_KINDS, type OriginKind } from "./origins";

/** A shop's values for one remote, by name, as they were typed. */
export type SettingTexts = Record<string, string>;

/** What one release gets in one shop. */
export interface Grant {
  settings: Record<string, SettingValue>;
  origins: { kind: OriginKind; origin: string }[];
  /** None of the settings under `onlyWith` has a value, so pages are made as if it were not there. */
  dormant?: true;
}

/** The variables that the shop lets remotes read, by name. */
export type PublicEnvironment = Readonly<Record<string, string>>;

export function textsFromEnvironment(
  needs: Needs | undefined,
  environment: PublicEnvironment,
): SettingTexts {
  return Object.fromEntries(
    Object.entries(needs?.environment ?? {}).flatMap(([name, variable]) => {
      const text = environment[variable];
      return text ? [[name, text]] : [];
    }),
  );
}

type Reading = { value: SettingValue; fault?: undefined } | { value?: undefined; fault: string };

export function declares(needs: Needs | undefined, name: string): needs is Needs {
  return Object.keys(needs?.settings ?? {}).includes(name);
}

/** Reads a text as the type of the setting's default. A fault is a whole sentence. */
export function readSetting(needs: Needs | undefined, name: string, text: string): Reading {
  if (!declares(needs, name)) {
    const known = Object.keys((needs as Needs | undefined)?.settings ?? {}).join(", ") || "none";
    return { fault: `No setting is named ${JSON.stringify(name)}. The remote declares ${known}.` };
  }
  const type = typeof needs.settings[name];
  if (type === "boolean" && !/^(true|false)$/.test(text)) {
    return { fault: `${name} must be true or false.` };
  }
  if (type === "number" && !/^-?\d{1,15}(\.\d{1,15})?$/.test(text)) {
    return { fault: `${name} must be a number, such as 12 or 0.5.` };
  }
  const value = type === "number" ? Number(text) : type === "boolean" ? text === "true" : text;
  const fault = valueFault(needs, name, value);
  return fault ? { fault: `${name} ${fault}.` } : { value };
}

/** A text that was set for another release, and that this one cannot take, leaves the default. */
export function grantOf(needs: Needs | undefined, texts: SettingTexts = {}): Grant {
  const settings = { ...needs?.settings };
  for (const [name, text] of Object.entries(texts)) {
    const { value } = readSetting(needs, name, text);
    if (value !== undefined) settings[name] = value;
  }
  if (needs?.onlyWith?.every((name) => !settings[name])) {
    return { settings, origins: [], dormant: true };
  }
  const origins = ORIGIN_KINDS.flatMap((kind) => {
    const addresses = (needs?.origins[kind] ?? [])
      .map((source) => (typeof source === "string" ? source : String(settings[source.setting])))
      .filter(Boolean);
    const distinct = new Set(addresses.map((address) => new URL(address).origin));
    return [...distinct].map((origin) => ({ kind, origin }));
  });
  return { settings, origins };
}
