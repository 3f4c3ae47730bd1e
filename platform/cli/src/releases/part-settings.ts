import { type PartSettings, partSettingsSchema } from "@poshak/gateway/deploy/contract";
import { InvalidArgumentError } from "commander";
import { callShop } from "./call-shop";
import { describeOpened, describeSettings } from "./describe";
import { printWarnings } from "./print-warnings";

export type Assignments = Record<string, string>;

/** Gathers the `NAME=VALUE` arguments of a command. */
export function addAssignment(text: string, earlier: Assignments = {}): Assignments {
  const [, name, value = ""] = /^([a-z]\w*)=(.*)$/is.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Write it as NAME=VALUE, such as pointsPerTaka=2.");
  return { ...earlier, [name]: value };
}

export async function runSettings(
  part: string,
  assigned: Assignments,
  { reset = [], json }: { reset?: string[]; json?: boolean },
): Promise<void> {
  const both = reset.find((name) => Object.hasOwn(assigned, name));
  if (both) throw new Error(`${both} is both set and reset. No setting was changed.`);
  const values = { ...assigned, ...Object.fromEntries(reset.map((name) => [name, null])) };
  const { settings, opened, warnings } = await callSettings(part, values);
  printWarnings(warnings);
  if (json) return console.log(JSON.stringify({ settings, opened }, null, 2));
  for (const origin of opened) console.log(describeOpened(origin));
  console.log(describeSettings(part, settings));
}

function callSettings(part: string, values: Record<string, string | null>): Promise<PartSettings> {
  const path = `/settings?${new URLSearchParams({ part })}`;
  return Object.keys(values).length > 0
    ? callShop({ method: "POST", path, body: { values } }, partSettingsSchema)
    : callShop({ method: "GET", path }, partSettingsSchema);
}
