import type { ApiContext } from "../kernel/context";
import type { CourierDescriptor } from "./descriptor";
import type { CourierService } from "./service";

export type CourierContext = Pick<ApiContext, "db" | "files" | "demoDir" | "now" | "settings">;

/** A courier's API, or none if the shop has no keys for it. It costs nothing until it is called. */
export function connect(
  _context: CourierContext,
  _courier: CourierDescriptor,
): CourierService | undefined {
  return undefined;
}

/** Why no call is being made to a courier that has keys, in words for staff. Null if calls go out. */
export async function whyStopped(
  _context: CourierContext,
  _courier: CourierDescriptor,
): Promise<string | null> {
  return null;
}
