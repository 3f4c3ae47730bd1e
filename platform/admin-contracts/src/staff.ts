import * as z from "zod/mini";

export const ADMIN_API = "/api/v1/admin";

/**
 * Every admin call that changes something must carry this header, with any value. Another site
 * cannot add it, since the API never grants a cross-origin preflight.
 */
export const CSRF_HEADER = "x-poshak-admin";

export const MIN_PASSWORD_LENGTH = 10;
const MAX_PASSWORD_LENGTH = 200;

export const roleSchema = z.enum(["owner", "staff"]);
export type Role = z.infer<typeof roleSchema>;

const staffEmailSchema = z
  .string()
  .check(
    z.trim(),
    z.toLowerCase(),
    z.maxLength(254, "Use at most 254 characters"),
    z.regex(/^[^\s@]+@[^\s@]+$/, "Enter an e-mail address"),
  );

const withinPasswordLimit = z.maxLength(
  MAX_PASSWORD_LENGTH,
  `Use at most ${MAX_PASSWORD_LENGTH} characters`,
);
const typedPassword = z.string().check(z.minLength(1, "Enter your password"), withinPasswordLimit);

export const newPasswordSchema = z
  .string()
  .check(
    z.minLength(MIN_PASSWORD_LENGTH, `Use at least ${MIN_PASSWORD_LENGTH} characters`),
    withinPasswordLimit,
  );

export const signInSchema = z.object({ email: staffEmailSchema, password: typedPassword });

export const ownerSetupSchema = z.object({
  token: z.string().check(z.maxLength(100)),
  email: staffEmailSchema,
  password: newPasswordSchema,
});

export const passwordChangeSchema = z.object({
  current: typedPassword,
  password: newPasswordSchema,
});

export const newStaffSchema = z.object({
  email: staffEmailSchema,
  role: roleSchema,
  password: newPasswordSchema,
});
export type NewStaff = z.infer<typeof newStaffSchema>;

export const staffChangeSchema = z.partial(
  z.object({ role: roleSchema, active: z.boolean(), password: newPasswordSchema }),
);
export type StaffChange = z.infer<typeof staffChangeSchema>;

/** Whoever is signed in. */
export const staffSchema = z.object({ id: z.int(), email: z.string(), role: roleSchema });
export type Staff = z.infer<typeof staffSchema>;

export const staffRecordSchema = z.extend(staffSchema, { active: z.boolean() });
export type StaffRecord = z.infer<typeof staffRecordSchema>;
