import {
  MAILS_PER_PAGE,
  type Mail,
  type MailQuery,
  type MailRows,
  type MailState,
  type MailStatus,
} from "@poshak/admin-contracts/mail";
import { contains } from "../kernel/contains";
import type { ApiContext } from "../kernel/context";
import { readPage } from "../kernel/read-page";
import { notFound } from "../kernel/refusal";
import type { OutboxContext } from "./context";
import type { Letter } from "./letter";
import { WEBHOOK } from "./post-to-webhook";
import { HELD_BACK } from "./queue-mail";
import { renderHtml } from "./render/render-html";
import { renderText } from "./render/render-text";
import type { StoredMail } from "./tables";

export async function listMail(context: ApiContext, query: MailQuery): Promise<MailRows> {
  const { q, show, page } = query;
  let mails = context.db.selectFrom("mails").selectAll().orderBy("id", "desc");
  if (q) mails = mails.where((eb) => eb.or([contains("recipient", q), contains("subject", q)]));
  if (show) mails = mails.where("sentAt", show === "sent" ? "is not" : "is", null);
  const { items, total } = await readPage(mails, page, MAILS_PER_PAGE);
  return { items: items.map((mail) => ({ ...mail, ...standingOf(context, mail) })), total };
}

export async function readMail(context: OutboxContext, id: number): Promise<Mail> {
  const mail = await context.db
    .selectFrom("mails")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("This mail"));
  const letter: Letter = JSON.parse(mail.letter);
  const shop = await context.sender.shop();
  const look = await context.sender.look();
  const stationery = { shop, look, origin: context.publicUrl(), locale: letter.locale };
  return {
    ...mail,
    ...standingOf(context, mail),
    html: renderHtml(letter, stationery),
    text: renderText(letter, stationery),
  };
}

export async function readMailStatus({ db, settings }: ApiContext): Promise<MailStatus> {
  const { delayed } = await db
    .selectFrom("mails")
    .select((eb) => eb.fn.countAll<number>().as("delayed"))
    .where("dueAt", ">", 0)
    .where("error", "is not", null)
    .executeTakeFirstOrThrow();
  return { hasServer: settings.SMTP_URL !== undefined, delayed };
}

function standingOf(context: ApiContext, mail: StoredMail): Pick<Mail, "state" | "isHeld"> {
  return { state: stateOf(context, mail), isHeld: mail.error === HELD_BACK };
}

function stateOf({ settings }: ApiContext, mail: StoredMail): MailState {
  if (mail.sentAt !== null) return "sent";
  if (mail.dueAt === null) return "failed";
  const carrier = mail.recipient === WEBHOOK ? settings.RELEASE_WEBHOOK_URL : settings.SMTP_URL;
  return carrier ? "waiting" : "kept";
}
