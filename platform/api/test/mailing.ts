import { onTestFinished } from "vitest";
import { startPayingShop } from "./paying";
import { signIn } from "./sign-in";
import { startSmtp } from "./stand-ins/smtp";

export const SHOPPER = "shopper@mail.example";

/** A paying shop with an owner and a mail server. */
export async function startMailingShop(settings: Record<string, string> = {}) {
  const smtp = await startSmtp();
  onTestFinished(smtp.close);
  const shop = await startPayingShop({ ...smtp.settings, ...settings });
  const owner = await signIn(shop.api);
  return {
    ...shop,
    smtp,
    owner,
    /** Sends what is due, and gives all that this address has received. */
    async mailTo(address: string) {
      await shop.api.jobs.run("send-mail");
      return smtp.to(address);
    },
    async change({ id }: { id: number }, ...changes: object[]) {
      const url = `/api/v1/admin/orders/${id}`;
      for (const change of changes) {
        const { version } = (await owner.get(url)).json();
        const reply = await owner.post(`${url}/changes`, { version, change });
        if (reply.statusCode !== 200) throw new Error(reply.body);
      }
    },
  };
}
