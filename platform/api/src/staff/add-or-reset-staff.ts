import type { Role, Staff } from "@poshak/admin-contracts/staff";
import type { ShopData } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import { addStaff } from "./add-staff";
import { changeStaff } from "./change-staff";
import { hasOwner } from "./setup-link";

interface Login {
  email: string;
  password: string;
  role?: Role | undefined;
}

/** The way in for whoever runs the server. A shop's first login is its owner. */
export async function addOrResetStaff(
  shop: ShopData,
  { email, password, role }: Login,
): Promise<Staff & { added: boolean }> {
  const { db } = shop;
  const known = await db.selectFrom("staff").select("id").where("email", "=", email).execute();
  if (known[0]) {
    const reset = await changeStaff(db, known[0].id, { password, role, active: true });
    return { ...reset, added: false };
  }
  const isFirst = !(await hasOwner(db));
  if (isFirst && role === "staff") {
    throw new Refusal("no-owner", "A shop's first login must be its owner.");
  }
  const staff = await addStaff(shop, {
    email,
    password,
    role: role ?? (isFirst ? "owner" : "staff"),
  });
  return { ...staff, added: true };
}
