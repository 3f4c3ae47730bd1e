import type { SendingContext } from "./context";
import type { Letter } from "./letter";
import { renderHtml } from "./render/render-html";
import { renderText } from "./render/render-text";
import { pageAddress, type Stationery } from "./render/stationery";
import type { StoredMail } from "./tables";

const DOMAIN = /^[a-z\d.-]+\.[a-z][a-z\d-]+$/i;
const TIMEOUTS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  socketTimeout: 30_000,
};

/** Hands one mail to the SMTP server. Rejects unless the server took it. */
export async function deliver(context: SendingContext, mail: StoredMail): Promise<void> {
  const { sender, settings } = context;
  const letter: Letter = JSON.parse(mail.letter);
  const shop = await sender.shop();
  const look = await sender.look();
  const stationery = { shop, look, origin: context.publicUrl(), locale: letter.locale };
  const host = new URL(stationery.origin).hostname;
  const recipients = mail.recipient === null ? await sender.ownerAddresses() : [mail.recipient];
  if (recipients.length === 0) throw new Error("The shop has no owner to write to yet.");
  const replyTo = letter.replyTo ?? shop.contacts.email;
  const from = settings.MAIL_FROM ?? (shop.contacts.email || `no-reply@${host}`);
  // Relays refuse a client that greets them as `[127.0.0.1]`, or by a name with no domain.
  const name = [host, from.split("@").pop() ?? ""].find((one) => DOMAIN.test(one));

  // Loaded here, so that a shop with no mail server never pays for it.
  const { createTransport } = await import("nodemailer");
  const transport = createTransport({ url: settings.SMTP_URL, name, ...TIMEOUTS });
  try {
    await transport.sendMail({
      from: { name: shop.name, address: from },
      to: recipients.map(mailbox),
      replyTo: replyTo ? mailbox(replyTo) : undefined,
      subject: mail.subject,
      messageId: `<${mail.messageId}@${host}>`,
      headers: {
        "Auto-Submitted": "auto-generated",
        "Content-Language": letter.locale,
        ...unsubscribeHeaders(letter, stationery),
      },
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

/** RFC 8058 allows one click only over HTTPS. Otherwise the header leads to the page. */
function unsubscribeHeaders(
  { unsubscribePath, oneClickPath }: Letter,
  stationery: Stationery,
): Record<string, string> {
  if (oneClickPath && stationery.origin.startsWith("https:")) {
    return {
      "List-Unsubscribe": `<${stationery.origin}${oneClickPath}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    };
  }
  if (!unsubscribePath) return {};
  return { "List-Unsubscribe": `<${pageAddress(stationery, unsubscribePath)}>` };
}

/** As an object, an address is never parsed into several. */
function mailbox(address: string): { name: string; address: string } {
  return { name: "", address };
}
