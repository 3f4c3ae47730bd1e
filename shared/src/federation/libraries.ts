/**
 * What a remote built without the kit gets from the shell. It uses its own copy of anything else,
 * of which the shell has only some exports.
 */
export const WHOLE_MODULES = [
  "react",
  "react/jsx-runtime",
  "react-dom",
  "react-dom/client",
] as const;

/** The package of a shared module: `react` for `react/jsx-runtime`. None of them has a scope. */
export function packageOf(module: string): string {
  return module.replace(/\/.*/, "");
}
