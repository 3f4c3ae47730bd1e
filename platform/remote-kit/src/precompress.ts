import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";

/** Compresses once, as hard as possible, so that the gateway never has to. */
export async function precompress(outDir: string): Promise<void> {
  const names = (await readdir(outDir, { recursive: true })).filter((name) =>
    /\.(js|css)$/.test(name),
  );
  await Promise.all(
    names.map(async (name) => {
      const path = join(outDir, name);
      const content = await readFile(path);
      await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
      await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
    }),
  );
}
