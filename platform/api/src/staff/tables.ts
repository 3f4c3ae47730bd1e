import type { Role } from "@poshak/admin-contracts/staff";
import type { Generated } from "kysely";

export interface StaffTables {
  /** Rows are switched off and never deleted, since histories name them. */
  staff: {
    id: Generated<number>;
    email: string;
    role: Role;
    passwordHash: string;
    active: Generated<number>;
    createdAt: number;
  };
  staffSessions: { tokenHash: string; staffId: number; expiresAt: number };
  passwordAttempts: { email: string; address: string; count: number; expiresAt: number };
  setupLinks: { tokenHash: string };
}
