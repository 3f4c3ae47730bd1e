import { scopeSheets } from "@poshak/remote-kit/styles/scope-sheet";
import type { BuildFiles } from "./build-files";
import type { Description } from "./describe-build";
import { rewriteFile } from "./rewrite-file";

/** Confines every style sheet to the remote's own areas, as the kit does while it builds. */
export async function scopeStyles(files: BuildFiles, { name, entry }: Description): Promise<void> {
  const sheets = new Map(
    [...files].filter(([file]) => file.endsWith(".css")).map(([file, css]) => [file, String(css)]),
  );
  for (const [file, css] of await scopeSheets(sheets, name)) rewriteFile(files, file, css, entry);
}
