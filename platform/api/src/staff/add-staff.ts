import type { NewStaff, Staff } from "@poshak/admin-contracts/staff";
import type { ShopData } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import { hashPassword } from "./password-hash";

export async function addStaff({ db, now }: ShopData, login: NewStaff): Promise<Staff> {
  const { email, role, password } = login;
  const added = await db
    .insertInto("staff")
    .values({ email, role, passwordHash: await hashPassword(password), createdAt: now() })
    .onConflict((conflict) => conflict.column("email").doNothing())
    .returning(["id", "email", "role"])
    .executeTakeFirst();
  if (added) return added;
  const message = "This address already has a login.";
  throw new Refusal("email-taken", message, { problems: [{ field: "email", message }] });
}
