import type { ApiContext } from "../../kernel/context";
import { callService } from "../../outbox/errands/call-service";
import { type ErrandKind, NotTaken } from "../../outbox/errands/errand";
import { reasonOf } from "../../outbox/retries";
import type { Cause } from "./descriptor";
import { type Gateway, gatewayInUse } from "./gateways";
import { withinRation } from "./ration";
import { HIDDEN_CODE, SMS, type Sms, textOf } from "./sms";
import { saveSmsState } from "./state";

/** Each ends a sentence that starts with the gateway's name. */
const REFUSALS: Record<Cause | "other", string> = {
  number: "cannot send to this number",
  content: "has blocked the wording of a text",
  language: "sends only Bangla under your sender name, so leave the English texts empty",
  balance: "says that your balance is empty, so top it up",
  key: "does not accept the shop's API key",
  sender: "does not accept the shop's sender ID",
  address: "does not accept calls from the server's IP address",
  other: "refused a text",
};

/** What is wrong with the account can be put right while a text waits. */
const MENDABLE: string[] = ["balance", "key", "sender", "address"];

/**
 * No gateway drops a second copy, so a text that got no answer is never sent again. A `code` joins
 * its text only here, since errands are kept long.
 */
export function smsErrand(context: ApiContext, code = HIDDEN_CODE): ErrandKind<Sms> {
  return {
    name: SMS,
    isSafeToRepeat: false,
    perform: (sms) =>
      withinRation(context, sms, () =>
        sendAndNote(context, { ...sms, values: { ...sms.values, code } }),
      ),
  };
}

async function sendAndNote(context: ApiContext, sms: Sms): Promise<string | null> {
  const gateway = gatewayInUse(context.settings);
  if (!gateway) throw new NotTaken("No SMS gateway is set.", { code: "key", forGood: false });
  const receipt = await send(context, gateway, sms).catch(async (failure: unknown) => {
    const isOwnFault = failure instanceof NotTaken && failure.cause.code === "number";
    if (!isOwnFault) await saveSmsState(context.db, "trouble", reasonOf(failure));
    throw failure;
  });
  await saveSmsState(context.db, "trouble", null);
  return receipt;
}

async function send(context: ApiContext, gateway: Gateway, sms: Sms): Promise<string | null> {
  const { name, url, secret } = gateway;
  const form = gateway.formFor(`88${sms.phone}`, textOf(sms, context.publicUrl()));
  const call = { service: name, url, timeoutMs: context.settings.SMS_TIMEOUT_MS };
  const { json } = await callService({ ...call, body: new URLSearchParams(form) });
  const verdict = gateway.read(json);
  if (!verdict) throw new Error(`${name} gave no clear answer.`);
  if (verdict.isTaken) return verdict.receipt;

  const code = verdict.cause ?? "other";
  const words = verdict.words
    .replaceAll(secret, "[key]")
    .replaceAll(sms.values.code ?? HIDDEN_CODE, HIDDEN_CODE)
    .trim();
  const message = `${name} ${REFUSALS[code]} (${words}).`;
  throw new NotTaken(message, { code, forGood: !MENDABLE.includes(code) });
}
