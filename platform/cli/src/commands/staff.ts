import { randomBytes } from "node:crypto";
import { text } from "node:stream/consumers";
import { newStaffSchema, type Role, roleSchema } from "@poshak/admin-contracts/staff";
import { addOrResetStaff } from "@poshak/api/staff/add-or-reset-staff";
import { type Command, Option } from "commander";
import * as z from "zod/mini";
import { withShop } from "../open-shop";

interface AddFlags {
  role?: Role;
  passwordStdin?: boolean;
}

const loginSchema = z.omit(newStaffSchema, { role: true });

export function addStaffCommands(program: Command): void {
  const role = new Option("--role <role>", "by default the first login is the owner, others staff");
  program
    .command("staff")
    .description("manage the back office's logins")
    .command("add")
    .description("create a login, or reset its password, and print the new password")
    .argument("<email>")
    .addOption(role.choices(roleSchema.options))
    .option("--password-stdin", "read the password from standard input")
    .action(addLogin);
}

/** Never prompts, so it works the same in a script or a container. */
async function addLogin(email: string, { role, passwordStdin }: AddFlags): Promise<void> {
  const password = passwordStdin
    ? (await text(process.stdin)).replace(/\r?\n$/, "")
    : newPassword();
  const checked = loginSchema.safeParse({ email, password });
  if (!checked.success) {
    const [issue] = checked.error.issues;
    throw new Error(`Bad ${issue?.path.join(".")}: ${issue?.message}.`);
  }
  const login = await withShop((shop) => addOrResetStaff(shop, { ...checked.data, role }));
  console.log(
    `${login.added ? "Added" : "Reset"} ${login.email} (${login.role}). Sign in at /admin.`,
  );
  if (!passwordStdin) console.log(`Password: ${password}`);
}

/** Eighty bits, in groups that can be typed on a phone. */
function newPassword(): string {
  return randomBytes(10)
    .toString("hex")
    .replace(/.{4}(?=.)/g, "$&-");
}
