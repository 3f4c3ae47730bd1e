import { randomUUID } from "node:crypto";
import type { SmsRow, SmsTest } from "@poshak/admin-contracts/sms";
import { SMS_WORDS } from "@poshak/admin-contracts/sms-words";
import { normalisePhone } from "poshak/shared/contracts/phone";
import { changeOnce, type StaffRequest } from "../../kernel/change-once";
import type { ApiContext } from "../../kernel/context";
import { fieldRefusal, Refusal } from "../../kernel/refusal";
import { PHONE_RULE } from "../../orders/check-recipient";
import { queueErrand } from "../../outbox/errands/queue-errand";
import { momentFrom, runAtOnce } from "../../outbox/errands/run-errands";
import { readSetting } from "../../shop/read-settings";
import { gatewayInUse } from "./gateways";
import { rowOf } from "./read-log";
import { smsErrand } from "./send-sms";
import { SMS, type Sms } from "./sms";

/** Waits for the gateway, so that the owner sees its answer. */
export async function sendTest(
  context: ApiContext,
  request: StaffRequest & { body: SmsTest },
): Promise<SmsRow> {
  const phone = normalisePhone(request.body.phone);
  if (!phone) throw fieldRefusal("invalid-details", "phone", PHONE_RULE);
  if (!gatewayInUse(context.settings)) throw new Refusal("no-gateway", "No SMS gateway is set.");
  const id = await changeOnce(context.db, request, async (trx) => {
    const values = { shop: await readSetting(trx, "name") };
    const template = SMS_WORDS[request.body.locale].test;
    const payload: Sms = { phone, topic: "test", template, values };
    const errand = { key: `test ${randomUUID()}`, payload };
    // Its key is new, so it is never dropped.
    return (await queueErrand(trx, SMS, errand, momentFrom(context.now()))) as number;
  });
  return rowOf(context, await runAtOnce(context, smsErrand(context), id));
}
