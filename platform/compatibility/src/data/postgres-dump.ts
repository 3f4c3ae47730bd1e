import { execFileSync } from "node:child_process";
import pg from "pg";

async function query(url: string, statements: string): Promise<pg.QueryResult> {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(statements).finally(() => client.end());
}

/** The schema that `url` selects, as plain SQL that can be loaded into any other. */
export async function dumpSchema(url: string): Promise<string> {
  const schema: string = (await query(url, "select current_schema()")).rows[0].current_schema;
  const server = new URL(url);
  server.searchParams.delete("options");
  const flags = ["--rows-per-insert=1000", "--no-owner", "--no-privileges", `--schema=${schema}`];
  const dump = execFileSync("pg_dump", [...flags, server.href], { encoding: "utf8" });
  return dump
    .replace(/^(--( .*)?|\\(un)?restrict .*|SET .*;|CREATE SCHEMA .*;|.*set_config\(.*;)\n+/gm, "")
    .replaceAll(`${schema}.`, "");
}

export async function loadDump(url: string, dump: string): Promise<void> {
  await query(url, dump);
}
