import { openDatabase } from "@poshak/storage/database";
import { migrate } from "@poshak/storage/migrate";
import { secretsMigration } from "@poshak/storage/secrets";
import type { TestProject } from "vitest/node";
import { databaseLike, type Original } from "../../storage/test/database-like";
import { apiMigrations } from "../src/app/migrations/all";

declare module "vitest" {
  interface ProvidedContext {
    migratedDatabase: Original;
  }
}

/** Makes the database that each test of the API copies, which is several times quicker than migrating. */
export default async function migrateOnce(project: TestProject) {
  const server = project.name === "postgres" ? process.env.TEST_DATABASE_URL : undefined;
  const location = await databaseLike({ server });
  const db = await openDatabase(location);
  await migrate(db, [secretsMigration, ...apiMigrations]).finally(() => db.destroy());
  project.provide("migratedDatabase", { dataDir: location.dataDir, name: location.name, server });
  return location.remove;
}
