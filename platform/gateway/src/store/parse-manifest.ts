import { isFileKey } from "@poshak/storage/file-store";
import { MANIFEST_FILE, type Manifest, manifestSchema } from "poshak/internal/federation/release";
import { invalidBuild } from "../refusal";

const MAX_MANIFEST_BYTES = 500_000;

export function parseManifest(content: Buffer): Manifest {
  if (content.length > MAX_MANIFEST_BYTES) {
    throw invalidBuild(`${MANIFEST_FILE} is larger than ${MAX_MANIFEST_BYTES / 1000} kB.`);
  }
  const parsed = manifestSchema.safeParse(parseJson(content));
  if (!parsed.success) {
    const causes = parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
    throw invalidBuild(`${MANIFEST_FILE} does not describe a build (${causes[0]}).`);
  }
  for (const path of Object.keys(parsed.data.files)) checkPath(path);
  return parsed.data;
}

export function checkPath(path: string): void {
  if (isFileKey(path)) return;
  const leaves = /^[/\\]|(^|[/\\])\.\.([/\\]|$)/.test(path);
  const fault = leaves
    ? "leaves the release folder"
    : "is not a plain file name: use letters, digits and _ . @ ~ + -, with no leading dot";
  throw invalidBuild(`The path ${JSON.stringify(path)} ${fault}.`);
}

function parseJson(content: Buffer): unknown {
  try {
    return JSON.parse(content.toString());
  } catch {
    throw invalidBuild(`${MANIFEST_FILE} is not valid JSON.`);
  }
}
