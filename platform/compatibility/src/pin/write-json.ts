import { writeFile } from "node:fs/promises";
import { join } from "node:path";

const LINE = 100;

/** Writes JSON in which anything short, or deeper than `depth`, stays on one line. */
export function writeJson(
  folder: string,
  file: string,
  content: unknown,
  depth = Number.POSITIVE_INFINITY,
): Promise<void> {
  const plain = JSON.parse(JSON.stringify(content));
  return writeFile(join(folder, file), `${layOut(plain, "", depth)}\n`);
}

function layOut(value: unknown, indent: string, depth: number): string {
  const flat = JSON.stringify(value);
  if (typeof value !== "object" || value === null || depth === 0 || flat.length <= LINE)
    return flat;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(([key, part]) => {
    const label = isList ? "" : `${JSON.stringify(key)}: `;
    return inner + label + layOut(part, inner, depth - 1);
  });
  const [open, close] = isList ? "[]" : "{}";
  return `${open}\n${lines.join(",\n")}\n${indent}${close}`;
}
