import { randomUUID } from "node:crypto";
import { cp } from "node:fs/promises";
import { run, temporaryLocation } from "./temporary-location";

export interface Original {
  dataDir?: string;
  /** A PostgreSQL server, and the database there that is to be copied. */
  server?: string | undefined;
  name?: string | undefined;
}

/** A new data folder and a database of its own, both copies. Nothing may have the original open. */
export async function databaseLike({ dataDir, server, name: template = "template0" }: Original) {
  const folder = await temporaryLocation("");
  if (dataDir) await cp(dataDir, folder.dataDir, { recursive: true });
  if (!server) return { ...folder, name: undefined };

  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await run(server, `create database ${name} template ${template}`);
  return {
    dataDir: folder.dataDir,
    url: Object.assign(new URL(server), { pathname: name }).href,
    name,
    async remove() {
      await run(server, `drop database ${name} with (force)`);
      await folder.remove();
    },
  };
}
