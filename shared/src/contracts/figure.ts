/** Reads `38`, `38.5`, `38,5`, `38½` or `38 1/2`, in Latin digits. Anything else is NaN. */
export function readFigure(typed: string): number {
  // This spells ½ as 1⁄2, which must not join the digits before it.
  const text = typed
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .trim();
  if (/^(\d+|\d*\.\d+|\d+,\d{1,2})$/.test(text)) return Number(text.replace(",", "."));
  // Only halves, quarters and eighths, since 2/3 and 38/40 name two sizes.
  const [, whole = 0, part, of] = /^(?:(\d+) +)?([1357])[/⁄]([248])$/.exec(text) ?? [];
  return Number(part) < Number(of) ? Number(whole) + Number(part) / Number(of) : Number.NaN;
}
