import * as z from "zod/mini";
import type { ApiSettings } from "../../kernel/settings";
import { alphasms } from "./alphasms/descriptor";
import { bulksmsbd } from "./bulksmsbd/descriptor";
import type { Account, GatewayDescriptor, GatewaySettings } from "./descriptor";

export const GATEWAYS: GatewayDescriptor[] = [bulksmsbd, alphasms];

export type Gateway = GatewayDescriptor & Account;

/** The first that has its keys. */
export function gatewayInUse(settings: ApiSettings): Gateway | undefined {
  return GATEWAYS.flatMap((gateway) => {
    const account = gateway.account(settings);
    return account ? { ...gateway, ...account } : [];
  })[0];
}

const gatewaySettings: GatewaySettings = Object.assign(
  {},
  ...GATEWAYS.map(({ settings }) => settings),
);

export const smsSettings = {
  ...gatewaySettings,
  /** How long to wait for a gateway's answer. A shopper who needs a code waits as long. */
  SMS_TIMEOUT_MS: z._default(z.coerce.number().check(z.int(), z.gte(100), z.lte(60_000)), 6000),
};
