import {
  MAILS_PER_PAGE,
  type Mail,
  type MailQuery,
  type MailRows,
  type MailState,
  type MailStatus,
} from "poshak/shared/contracts/mail";
import { contains } from "../core/contains";
import type { ApiContext } from "../core/context";
import { readPage } from "../core/read-page";
import { notFound } from "../core/refusal";
import { readSettings } from "../shop/read-settings";
import type { Letter } from "./letter";
import { renderHtml } from "./render/render-html";
import { renderText } from "./render/render-text";
import type { StoredMail } from "./tables";

export async function listMail(context: ApiContext, query: MailQuery): Promise<MailRows> {
  const { q, show, page } = query;
  let mails = context.db.selectFrom("mails").selectAll().orderBy("id", "desc");
  if (q) mails = mails.where((eb) => eb.or([contains("recipient", q), contains("subject", q)]));
  if (show) mails = mails.where("sentAt", show === "sent" ? "is not" : "is", null);
  const { items, total } = await readPage(mails, page, MAILS_PER_PAGE);
  return { items: items.map((mail) => ({ ...mail, state: stateOf(context, mail) })), total };
}

export async function readMail(context: ApiContext, id: number): Promise<Mail> {
  const mail = await context.db
    .selectFrom("mails")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("This mail"));
  const letter: Letter = JSON.parse(mail.letter);
  const shop = await readSettings(context.db);
  const stationery = { shop, origin: context.publicUrl(), locale: letter.locale };
  return {
    ...mail,
    state: stateOf(context, mail),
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

function stateOf({ settings }: ApiContext, mail: StoredMail): MailState {
  if (mail.sentAt !== null) return "sent";
  if (mail.dueAt === null) return "failed";
  return settings.SMTP_URL ? "waiting" : "kept";
}
