import { randomBytes } from "node:crypto";
import { expect } from "vitest";
import type { FileStore } from "../src/file-store";

/** What every file store must do. It must be empty to begin with. */
export async function expectFileStore(files: FileStore) {
  expect(await files.list()).toEqual([]);
  expect(await files.get("photos/a/1.webp")).toBeNull();

  const content = randomBytes(100_000);
  const keys = ["photos/a/1.webp", "photos/a/x+y@2~.webp", "photos/ab/1.webp"];
  for (const key of keys) await files.put(key, Buffer.alloc(0));
  await files.put(keys[1]!, content);
  expect(await files.get(keys[0]!)).toHaveLength(0);
  expect((await files.get(keys[1]!))?.equals(content)).toBe(true);
  expect(await files.list()).toEqual(keys);
  expect(await files.list("photos/a")).toEqual(keys.slice(0, 2));
  expect(await files.names("photos")).toEqual(["a", "ab"]);
  expect(await files.names("none")).toEqual([]);
  await files.delete(keys[0]!);
  await files.delete("photos/a/none");
  expect(await files.names("photos/a")).toEqual(["x+y@2~.webp"]);

  await files.remove("photos/a");
  await files.remove("photos/none");
  expect(await files.list()).toEqual(keys.slice(2));
  for (const key of ["../outside", "/root", "photos//1", ""]) {
    await expect(files.put(key, content)).rejects.toThrow("not a valid file key");
    await expect(files.remove(key)).rejects.toThrow("not a valid file key");
  }
}
