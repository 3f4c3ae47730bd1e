/** A verified deploy passes the gate twice, and hears the same both times. */
const printed = new Set<string>();

/** On standard error, so that a script which reads a command's output is not disturbed. */
export function printWarnings(warnings: string[]): void {
  for (const warning of warnings) {
    if (!printed.has(warning)) console.warn(`Warning: ${warning}`);
    printed.add(warning);
  }
}
