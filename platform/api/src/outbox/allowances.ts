import { domainToASCII } from "node:url";
import type { Database } from "../kernel/tables";

const HOUR_MS = 60 * 60_000;
const DAY_MS = 24 * HOUR_MS;

/** How much mail strangers can cause to one mailbox. One kind cannot use up another's share. */
const ALLOWANCES = {
  subscription: { mails: 2, perMs: DAY_MS },
  "stranger's order": { mails: 10, perMs: DAY_MS },
  "customer's order": { mails: 20, perMs: DAY_MS },
  "message notice": { mails: 10, perMs: HOUR_MS },
  "order notice": { mails: 30, perMs: HOUR_MS },
};
export type Allowance = keyof typeof ALLOWANCES;

/** The same for the spellings of an address that reach one person. */
export function mailboxOf(address: string): string {
  const plain = address.normalize("NFKC").toLowerCase();
  const at = plain.lastIndexOf("@");
  const name = plain.slice(0, at).replace(/\+.*/, "");
  const domain = domainToASCII(plain.slice(at + 1));
  const isGmail = domain === "gmail.com" || domain === "googlemail.com";
  return isGmail ? `${name.replaceAll(".", "")}@gmail.com` : `${name}@${domain}`;
}

/**
 * What to count a new mail under, or null if the allowance is used up. It takes no lock, or every
 * order would wait for the owners' count, so transactions that overlap can each send one more.
 */
export async function drawAllowance(
  trx: Database,
  allowance: Allowance,
  recipient: string | null,
  at: number,
): Promise<string | null> {
  const { mails, perMs } = ALLOWANCES[allowance];
  const key = recipient === null ? allowance : `${allowance} ${mailboxOf(recipient)}`;
  const { sent } = await trx
    .selectFrom("mails")
    .select(trx.fn.countAll<number>().as("sent"))
    .where("allowance", "=", key)
    .where("createdAt", ">", at - perMs)
    .executeTakeFirstOrThrow();
  return sent < mails ? key : null;
}
