import { EMAIL_PATTERN } from "poshak/shared/contracts/email";
import { MESSAGE_LIMITS } from "poshak/shared/contracts/message-limits";
import { earlyAction } from "poshak/shared/page/early";

const upTo = (limit: number): RegExp => new RegExp(`^.{1,${limit}}$`);

/** A message that would fail the form's checks is left to the live form, which shows why. */
export function earlySend(
  kind: "contact" | "help",
  notice: string,
): ReturnType<typeof earlyAction> {
  return earlyAction({
    intent: "send-message",
    data: { kind },
    takes: ["name", "email", "message"],
    needs: {
      name: upTo(MESSAGE_LIMITS.name),
      email: EMAIL_PATTERN,
      message: upTo(MESSAGE_LIMITS.message),
    },
    shows: { notice, resetsForm: true },
  });
}
