import type { UntypedDatabase } from "@poshak/storage/migrate";

export async function up(_db: UntypedDatabase): Promise<void> {}
