import type { SendingContext } from "./context";
import { sendDueMail } from "./send-due-mail";

/** Mail and the webhook have a job each, so that one which is down does not hold up the other. */
export function addSendingJobs(context: SendingContext): void {
  const { SMTP_URL, RELEASE_WEBHOOK_URL } = context.settings;
  const add = (name: string, webhook?: string): void =>
    context.jobs.add({ name, everyMs: 1000, work: () => sendDueMail(context, webhook) });
  if (SMTP_URL) add("send-mail");
  if (RELEASE_WEBHOOK_URL) add("post-to-webhook", RELEASE_WEBHOOK_URL);
}
