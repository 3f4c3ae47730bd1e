/** The settings in a page's tables that `program` also names, with their literal defaults. */
export function settingNames(page: string, program: string): string[] {
  const words = new Set(program.match(/\b[A-Z][A-Z0-9_]+\b/g));
  return rowsUnder(page, ["Setting"]).flatMap(([names = "", fallback = ""]) => {
    const literal = /^(?:`([^`]+)`|(\d+))$/.exec(fallback);
    return quoted(names)
      .filter((name) => words.has(name))
      .flatMap((name) => [
        `setting: ${name}`,
        ...(literal ? [`setting: ${name} is ${literal[1] ?? literal[2]} by default`] : []),
      ]);
  });
}

/** The import paths and names in the tables of `docs/exports.md`. */
export function exportNames(page: string): string[] {
  return rowsUnder(page, ["Module", "Library"]).flatMap(([modules = "", names = ""]) =>
    quoted(modules).flatMap((module) => [
      `module: ${module}`,
      ...quoted(names).map((name) => `export: ${name} from ${module}`),
    ]),
  );
}

/** The cells of every table whose first column has one of these headings. */
function rowsUnder(page: string, headings: string[]): string[][] {
  return (page.match(/(?:^\|.*\n?)+/gm) ?? []).flatMap((table) => {
    const [head, , ...rows] = table.trim().split("\n").map(cellsOf);
    return headings.includes(head?.[0] ?? "") ? rows : [];
  });
}

function cellsOf(row: string): string[] {
  return row
    .split("|")
    .slice(1, -1)
    .map((cell) => cell.trim());
}

function quoted(cell: string): string[] {
  return cell.match(/`[^`]+`/g)?.map((code) => code.slice(1, -1)) ?? [];
}
