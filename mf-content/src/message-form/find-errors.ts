import type { Message } from "poshak/shared/api/messages";
import { EMAIL_PATTERN, MAX_EMAIL_LENGTH } from "poshak/shared/contracts/email";
import { MESSAGE_LIMITS } from "poshak/shared/contracts/message-limits";
import type { Messages } from "../messages/en";

export function findErrors(
  { name, email, message }: Message,
  t: Messages["form"],
): Record<keyof Message, string | undefined> {
  function check(text: string, required: string, limit: number): string | undefined {
    if (text === "") return required;
    return text.length > limit ? t.tooLong(limit) : undefined;
  }
  const misshapen = EMAIL_PATTERN.test(email) ? undefined : t.emailInvalid;
  return {
    name: check(name, t.nameRequired, MESSAGE_LIMITS.name),
    email: check(email, t.emailRequired, MAX_EMAIL_LENGTH) ?? misshapen,
    message: check(message, t.messageRequired, MESSAGE_LIMITS.message),
  };
}
