import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { brotliDecompress, gunzip } from "node:zlib";
import { MANIFEST_FILE, SERVER_BUNDLE } from "poshak/internal/federation/release";
import { ENCODINGS, type Encoding, SUFFIXES } from "../http/encoding";
import { invalidBuild } from "../refusal";
import type { Build } from "../release";

const DECOMPRESS = { br: promisify(brotliDecompress), gzip: promisify(gunzip) };

/** Refuses a build whose files are not exactly those that its manifest describes. */
export async function checkFiles(build: Build): Promise<void> {
  const faults = listingFaults(build);
  if (faults.length === 0) faults.push(...(await copyFaults(build)));
  if (faults.length === 0) return;
  const { name } = build.manifest;
  const causes = faults.map((fault) => `${name}: ${fault}`);
  throw invalidBuild(`The files of ${name} do not match its ${MANIFEST_FILE}.`, causes);
}

function listingFaults({ manifest, files }: Build): string[] {
  const { entry, styles, modules, files: listed } = manifest;
  const needed = [SERVER_BUNDLE, entry, styles ?? [], ...Object.values(modules)].flat();
  const names = new Set([...needed, ...Object.keys(listed), ...files.keys()]);
  return [...names].flatMap((name) => {
    const content = files.get(name);
    if (!content) return `${name} is missing.`;
    const expected = listed[name];
    if (!expected) return `${name} is not listed.`;
    const integrity = `sha256-${createHash("sha256").update(content).digest("base64")}`;
    const matches = integrity === expected.integrity && content.length === expected.bytes;
    return matches ? [] : `${name} does not match its hash.`;
  });
}

/** Browsers get the compressed copies, and run them only if they unpack to the original. */
async function copyFaults({ files }: Build): Promise<string[]> {
  const checks = [...files].flatMap(([name, content]) =>
    ENCODINGS.map(async (encoding) => {
      const copyName = name + SUFFIXES[encoding];
      const copy = files.get(copyName);
      const faithful = !copy || (await unpacksTo(content, copy, encoding));
      return faithful ? [] : [`${copyName} is not a copy of ${name}.`];
    }),
  );
  return (await Promise.all(checks)).flat();
}

function unpacksTo(original: Buffer, copy: Buffer, encoding: Encoding): Promise<boolean> {
  return DECOMPRESS[encoding](copy, { maxOutputLength: original.length + 1 }).then(
    (unpacked) => unpacked.equals(original),
    () => false,
  );
}
