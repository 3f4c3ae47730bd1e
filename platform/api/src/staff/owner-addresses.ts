import type { Database } from "../kernel/tables";

export async function ownerAddresses(db: Database): Promise<string[]> {
  const owners = await db
    .selectFrom("staff")
    .select("email")
    .where((eb) => eb.and({ role: "owner", active: 1 }))
    .execute();
  return owners.map(({ email }) => email);
}
