import type { Staff } from "@poshak/admin-contracts/staff";

/** Whatever reads or writes cost prices takes this, and leaves them out unless it is told. */
export interface CostAccess {
  withCosts?: boolean;
}

export function costAccess({ role }: Pick<Staff, "role">): Required<CostAccess> {
  return { withCosts: role === "owner" };
}
