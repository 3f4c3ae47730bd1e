import { isRefusal } from "poshak/shared/api/api-error";
import { type Message, sendContactMessage, sendHelpRequest } from "poshak/shared/api/messages";
import type { Intent } from "poshak/shared/page/early";
import { api } from "poshak/shared/runtime/api";
import { toast } from "react-hot-toast";
import { drafts } from "../message-form/drafts";
import type { Messages } from "../messages/en";

const SENDERS = { contact: sendContactMessage, help: sendHelpRequest };

export default async function sendMessage(
  intent: Intent<Message & { kind: keyof typeof SENDERS }, Messages>,
): Promise<void> {
  const { id, locale, messages } = intent;
  const { kind, ...message } = intent.data;
  try {
    const { accepted } = await SENDERS[kind](api, message, locale, id);
    if (accepted) return void toast.success(messages[kind].sent);
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  drafts[kind].edit(message);
  toast.error(messages.form.notSent);
}
