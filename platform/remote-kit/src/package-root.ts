import { createRequire } from "node:module";
import { dirname } from "node:path";

/** The kit runs from `dist`, and finds from here the files that it hands to other tools. */
export const packageRoot: string = dirname(
  createRequire(import.meta.url).resolve("poshak/package.json"),
);
