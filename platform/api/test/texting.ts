import { FIRST_SMS_CHOICES, SMS_CHOICES, type SmsChoices } from "@poshak/admin-contracts/sms";
import { SMS_OCCASIONS } from "@poshak/admin-contracts/sms-texts";
import { expect, onTestFinished } from "vitest";
import { openOrderDesk } from "./order-desk";
import { signIn } from "./sign-in";
import { type SmsGatewayId, startSmsGateway } from "./stand-ins/sms";

/** The phone of `orderPayload`. */
export const PHONE = "01712345678";

/** An order desk with an owner and an SMS gateway. It sends every occasion, and asks for no code. */
export async function startTextingShop(settings: Record<string, string> = {}, id?: SmsGatewayId) {
  const gateway = await startSmsGateway(id);
  onTestFinished(() => gateway.close().catch(() => {}));
  const desk = await openOrderDesk({ ...gateway.settings, ...settings });
  const owner = await signIn(desk.api);
  const sends = Object.fromEntries(SMS_OCCASIONS.map((occasion) => [occasion, true]));
  const choose = async (choices: Partial<SmsChoices> = {}) => {
    const reply = await owner.put(SMS_CHOICES, { ...FIRST_SMS_CHOICES, sends, ...choices });
    expect(reply.statusCode, reply.body).toBe(200);
  };
  await choose();
  return {
    ...desk,
    gateway,
    owner,
    choose,
    /** Sends what is due, and gives all that this phone has received. */
    async smsTo(phone = PHONE) {
      await desk.api.jobs.run("send-sms");
      return gateway.to(phone);
    },
  };
}
