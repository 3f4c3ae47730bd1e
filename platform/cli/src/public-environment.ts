import { tagSettings } from "@poshak/api/marketing/tag-settings";

const PREFIX = "POSHAK_PUBLIC_";

/** All that a remote's `needs.json` may read. Any other variable could be a secret. */
export function publicEnvironment(
  checked: object,
  environment: NodeJS.ProcessEnv,
): Record<string, string> {
  const variables = [
    ...Object.entries(checked).filter(([name]) => Object.hasOwn(tagSettings, name)),
    ...Object.entries(environment).filter(([name]) => name.startsWith(PREFIX)),
  ];
  return Object.fromEntries(variables.filter(([, value]) => value));
}
