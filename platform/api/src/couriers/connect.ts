import { type CourierContext, lineTo, readLine, stop } from "./account/line";
import { send } from "./account/send";
import type { CourierDescriptor } from "./descriptor";
import type { CourierService } from "./service";

export type { CourierContext };

/** A courier's API, or none if the shop has no keys for it. It costs nothing until it is called. */
export function connect(
  context: CourierContext,
  courier: CourierDescriptor,
): CourierService | undefined {
  const line = lineTo(context, courier);
  if (!line) return undefined;
  return line.account.service(
    (call) => send(line, call),
    (reason) => stop(line, reason),
  );
}

/** Why no call is being made to a courier that has keys, in words for staff. Null if calls go out. */
export async function whyStopped(
  context: CourierContext,
  courier: CourierDescriptor,
): Promise<string | null> {
  const line = lineTo(context, courier);
  return (line && (await readLine(line))?.stop) ?? null;
}
