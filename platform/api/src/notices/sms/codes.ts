import { randomInt, randomUUID } from "node:crypto";
import { isPostgres } from "@poshak/storage/database";
import { sql } from "kysely";
import type { Locale } from "poshak/shared/contracts/locale";
import {
  CODE_LENGTH,
  CODE_VALID_MS,
  RESEND_AFTER_MS,
  readSmsCode,
} from "poshak/shared/contracts/sms-code";
import type { ApiContext, ShopData } from "../../kernel/context";
import type { Database } from "../../kernel/tables";
import { queueErrand } from "../../outbox/errands/queue-errand";
import { momentFrom, runAtOnce } from "../../outbox/errands/run-errands";
import type { Errand } from "../../outbox/tables";
import { type Asker, hasHadTooMany, isDaySpent } from "./code-limits";
import { gatewayInUse } from "./gateways";
import { writeSms } from "./queue-sms";
import { smsErrand } from "./send-sms";
import { HIDDEN_CODE, SMS } from "./sms";

const TRIES = 5;
const CODES_LOCK = 7_109_646;

/** A code proves one phone for one purpose, such as `checkout` or `order 12`. */
export interface Claim {
  phone: string;
  purpose: string;
}

export interface CodeRequest extends Claim, Asker {
  locale: Locale;
  /** The shopper asked for another. Otherwise none is sent while an earlier one is still good. */
  again?: boolean | undefined;
  /** Shows the text on this order's page in the back office. */
  orderId?: number | undefined;
}

/**
 * - `sent`: a good code has gone, now or earlier.
 * - `unknown`: the gateway gave no answer. If the code arrives, it works.
 * - `unavailable`: the shop cannot send one, which no one shopper can bring about.
 * - `too-many`, `bad-number`: none was sent, through the asker's own doing.
 */
export type CodeOutcome = "sent" | "unknown" | "unavailable" | "too-many" | "bad-number";

/** Sends a code and waits for the gateway, so call it outside a transaction. Never for a preview. */
export async function sendCode(context: ApiContext, request: CodeRequest): Promise<CodeOutcome> {
  const { db, settings } = context;
  if (!gatewayInUse(settings)) return "unavailable";
  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, "0");
  const issued = await db.transaction().execute((trx) => issueCode(trx, context, request, code));
  if (typeof issued === "string") return issued;

  const errand = await runAtOnce(context, smsErrand(context, code), issued);
  const outcome = outcomeOf(errand);
  if (outcome !== "unavailable") return outcome;
  // It cost nothing, so an outage uses up nobody's share.
  await db.deleteFrom("smsCodes").where("errandId", "=", issued).execute();
  const needsBangla = errand.code === "language" && request.locale !== "bn";
  return needsBangla ? sendCode(context, { ...request, locale: "bn" }) : outcome;
}

/** The id of the errand that will send the code, or the reason for sending none. */
async function issueCode(
  trx: Database,
  { settings, now }: ApiContext,
  request: CodeRequest,
  code: string,
): Promise<number | CodeOutcome> {
  if (isPostgres(trx)) await sql`select pg_advisory_xact_lock(${CODES_LOCK})`.execute(trx);
  const { phone, purpose, network, locale, again, orderId } = request;
  const at = now();
  const last = await trx
    .selectFrom("smsCodes")
    .innerJoin("errands", "errands.id", "smsCodes.errandId")
    .select(["smsCodes.createdAt", "errands.state", "errands.code"])
    .where((eb) => eb.and({ phone, purpose }))
    .where("expiresAt", ">", at)
    .where("wrongTries", "<", TRIES)
    .orderBy("smsCodes.id", "desc")
    .executeTakeFirst();
  if (last && (!again || at < last.createdAt + RESEND_AFTER_MS)) return outcomeOf(last);
  if (await hasHadTooMany(trx, settings, request, at)) return "too-many";
  if (await isDaySpent(trx, at)) return "unavailable";

  const payload = await writeSms(trx, "code", { phone, locale, values: { code: HIDDEN_CODE } });
  const errand = { key: `code ${randomUUID()}`, payload, orderId };
  const errandId = await queueErrand(trx, SMS, errand, momentFrom(at));
  if (errandId === undefined) return "unavailable";
  await trx
    .insertInto("smsCodes")
    .values({
      phone,
      purpose,
      network,
      code,
      errandId,
      createdAt: at,
      expiresAt: at + CODE_VALID_MS,
    })
    .execute();
  return errandId;
}

function outcomeOf({ state, code }: Pick<Errand, "state" | "code">): CodeOutcome {
  if (state === "failed") return code === "number" ? "bad-number" : "unavailable";
  return state === "unknown" ? "unknown" : "sent";
}

/**
 * Any of the phone's good codes is right, since texts can arrive out of order, and it stays right
 * until `spendCodes`. `expired`: none is left to try. Call it outside a transaction, so that a
 * refusal does not undo the count of tries.
 */
export async function checkCode(
  { db, now }: ShopData,
  { phone, purpose }: Claim,
  typed: string,
): Promise<"right" | "wrong" | "expired"> {
  const code = readSmsCode(typed);
  // One statement, so that guesses made at the same instant are all counted.
  const tried = await db
    .updateTable("smsCodes")
    .set((eb) => ({
      wrongTries: eb("wrongTries", "+", eb.case("code").when(code).then(0).else(1).end()),
    }))
    .where((eb) => eb.and({ phone, purpose }))
    .where("expiresAt", ">", now())
    .where("wrongTries", "<", TRIES)
    .returning(["code", "wrongTries"])
    .execute();
  if (tried.some((one) => one.code === code)) return "right";
  return tried.some(({ wrongTries }) => wrongTries < TRIES) ? "wrong" : "expired";
}

/** Ends a claim's codes, in the transaction that they allowed. False if another already has. */
export async function spendCodes(
  trx: Database,
  { phone, purpose }: Claim,
  at: number,
): Promise<boolean> {
  const spent = await trx
    .updateTable("smsCodes")
    .set({ expiresAt: 0 })
    .where((eb) => eb.and({ phone, purpose }))
    .where("expiresAt", ">", at)
    .returning("id")
    .execute();
  return spent.length > 0;
}
