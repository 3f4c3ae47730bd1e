import type { Updateable } from "kysely";
import type { ApiContext } from "../../kernel/context";
import { hashToken } from "../../kernel/tokens";
import type { NotTaken } from "../../outbox/errands/errand";
import type { Account, CourierDescriptor } from "../descriptor";
import { refusal } from "../refusals";
import type { CourierAccountTables } from "./tables";

export type CourierContext = Pick<ApiContext, "db" | "files" | "demoDir" | "now" | "settings">;
export type LineState = CourierAccountTables["courierAccounts"];

/** The shop's line to one courier. */
export interface Line {
  context: CourierContext;
  courier: CourierDescriptor;
  account: Account;
  /** Names its row. */
  keys: string;
}

export function lineTo(context: CourierContext, courier: CourierDescriptor): Line | undefined {
  const account = courier.account(context.settings);
  if (!account) return undefined;
  const values = courier.needs.map((name) => context.settings[name]);
  const keys = hashToken(JSON.stringify([courier.id, account.url, values]));
  return { context, courier, account, keys };
}

/** Undefined until the first call with these keys. */
export function readLine({ context, keys }: Line): Promise<LineState | undefined> {
  return context.db
    .selectFrom("courierAccounts")
    .selectAll()
    .where("keys", "=", keys)
    .executeTakeFirst();
}

export async function saveLine(line: Line, changes: Updateable<LineState>): Promise<void> {
  const row = { keys: line.keys, courier: line.courier.id, ...changes };
  await line.context.db
    .insertInto("courierAccounts")
    .values(row)
    .onConflict((conflict) => conflict.column("keys").doUpdateSet(row))
    .execute();
}

export async function stop(line: Line, reason: string): Promise<NotTaken> {
  await saveLine(line, { stop: reason, token: null, renewAt: null, signingInUntil: null });
  return refusal("wrong-keys", reason);
}
