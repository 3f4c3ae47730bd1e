import { NotTaken } from "../outbox/errands/errand";
import type { CourierRefusal } from "./service";

export function refusal(code: CourierRefusal, message: string): NotTaken {
  return new NotTaken(message, { code, forGood: code !== "wrong-keys" && code !== "unreached" });
}

export function isRefusal(failure: unknown, code: CourierRefusal): failure is NotTaken {
  return failure instanceof NotTaken && failure.cause.code === code;
}

/** The courier may or may not have acted. */
export function noClearAnswer(courier: string): Error {
  return new Error(`${courier} gave no clear answer.`);
}
