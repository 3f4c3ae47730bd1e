import type { ApiContext } from "../core/context";
import type { Database } from "../core/tables";
import { readSettings } from "../shop/read-settings";
import type { Letter } from "./letter";
import { renderHtml } from "./render/render-html";
import { renderText } from "./render/render-text";
import { pageAddress } from "./render/stationery";
import type { StoredMail } from "./tables";

const TIMEOUTS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  socketTimeout: 30_000,
};

/** Hands one mail to the SMTP server. Rejects unless the server took it. */
export async function deliver(context: ApiContext, mail: StoredMail): Promise<void> {
  const { db, settings } = context;
  const letter: Letter = JSON.parse(mail.letter);
  const shop = await readSettings(db);
  const stationery = { shop, origin: context.publicUrl(), locale: letter.locale };
  const host = new URL(stationery.origin).hostname;
  const recipients = mail.recipient === null ? await ownerAddresses(db) : [mail.recipient];
  const replyTo = letter.replyTo ?? shop.contacts.email;
  const { unsubscribePath } = letter;

  // Loaded here, so that a shop with no mail server never pays for it.
  const { createTransport } = await import("nodemailer");
  const transport = createTransport({ url: settings.SMTP_URL, ...TIMEOUTS });
  try {
    await transport.sendMail({
      from: {
        name: shop.name,
        address: settings.MAIL_FROM ?? (shop.contacts.email || `no-reply@${host}`),
      },
      to: recipients.map(mailbox),
      replyTo: replyTo ? mailbox(replyTo) : undefined,
      subject: mail.subject,
      messageId: `<${mail.messageId}@${host}>`,
      headers: { "Auto-Submitted": "auto-generated", "Content-Language": letter.locale },
      list: unsubscribePath ? { unsubscribe: pageAddress(stationery, unsubscribePath) } : undefined,
      text: renderText(letter, stationery),
      html: renderHtml(letter, stationery),
    });
  } finally {
    transport.close();
  }
}

/** Only "no such mailbox" is final. A refused password, sender or relay can be put right. */
export function isRefusedForGood(failure: unknown): boolean {
  const { command, response = "" } = Object(failure) as { command?: string; response?: string };
  const blamesTheShop = /^\d+[ -]5\.7\.|\b(relay|authenticat|sender)/i.test(response);
  return command === "RCPT TO" && response.startsWith("5") && !blamesTheShop;
}

/** As an object, an address is never parsed into several. */
function mailbox(address: string): { name: string; address: string } {
  return { name: "", address };
}

async function ownerAddresses(db: Database): Promise<string[]> {
  const owners = await db
    .selectFrom("staff")
    .select("email")
    .where((eb) => eb.and({ role: "owner", active: 1 }))
    .execute();
  if (owners.length === 0) throw new Error("The shop has no owner to write to yet.");
  return owners.map(({ email }) => email);
}
