import { isRefusal } from "poshak/shared/api/api-error";
import { subscribe } from "poshak/shared/api/messages";
import type { Intent } from "poshak/shared/page/early";
import { api } from "poshak/shared/runtime/api";
import { toast } from "react-hot-toast/headless";
import type { Messages } from "../messages/en";

const READING_MS = 8000;

export default async function subscribeEarly(
  intent: Intent<{ stremail: string }, Messages>,
): Promise<void> {
  const { id, data, locale, messages } = intent;
  try {
    const { accepted, reason } = await subscribe(api, data.stremail, locale, id);
    if (accepted) toast.success(messages.newsletter.noticeText, { duration: READING_MS });
    else toast.error(reason ?? messages.somethingWentWrong);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    toast.error(messages.somethingWentWrong);
  }
}
