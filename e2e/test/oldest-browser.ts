/** An init script that takes away the built-ins which Chrome 90 and plain HTTP lack. */
export function dropNewerBuiltIns() {
  const newer = new Map<object, string[]>([
    [
      Array.prototype,
      ["at", "findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with"],
    ],
    [String.prototype, ["at", "isWellFormed", "toWellFormed"]],
    [Object, ["hasOwn", "groupBy"]],
    [Map, ["groupBy"]],
    [Promise, ["withResolvers"]],
    [URL, ["canParse", "parse"]],
    [URLSearchParams.prototype, ["size"]],
    [AbortSignal, ["abort", "any", "timeout"]],
    [AbortSignal.prototype, ["throwIfAborted"]],
    [Crypto.prototype, ["randomUUID"]],
    [window, ["reportError", "structuredClone"]],
  ]);
  for (const [owner, names] of newer) {
    for (const name of names) Reflect.deleteProperty(owner, name);
  }
}
