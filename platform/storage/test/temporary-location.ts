import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

/** A new data folder and, given a PostgreSQL server, a schema of its own there. */
export async function temporaryLocation(server = process.env.TEST_DATABASE_URL) {
  const dataDir = await mkdtemp(join(tmpdir(), "poshak-test-"));
  const removeFolder = () => rm(dataDir, { recursive: true, force: true });
  if (!server) return { dataDir, url: undefined, remove: removeFolder };

  const schema = `test_${randomUUID().replaceAll("-", "")}`;
  await run(server, `create schema ${schema}`);
  const url = new URL(server);
  url.searchParams.set("options", `-c search_path=${schema}`);
  return {
    dataDir,
    url: url.href,
    async remove() {
      await run(server, `drop schema ${schema} cascade`);
      await removeFolder();
    },
  };
}

export async function run(server: string, statement: string) {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
