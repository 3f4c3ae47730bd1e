import { Refusal } from "../../kernel/refusal";
import { tally } from "../../kernel/tally";
import { NotTaken } from "../../outbox/errands/errand";
import type { CourierDescriptor } from "../descriptor";
import { isRefusal } from "../refusals";
import { type CourierContext, lineTo } from "./line";
import { signIn } from "./token";

/** At most three in any five minutes, since each may count towards a lock-out. */
const CHECK_EVERY_MS = 2 * 60_000;

/** The one call that is made in spite of a stop. It ends the stop if the keys are accepted. */
export async function checkKeys(
  context: CourierContext,
  courier: CourierDescriptor,
): Promise<void> {
  const { id, name } = courier;
  const line = lineTo(context, courier);
  if (!line) throw new Refusal("no-keys", `The shop has no keys for ${name}.`);
  if ((await tally(context, `${id} checks`, CHECK_EVERY_MS)) > 0) {
    const why = `Wait two minutes between checks, so that ${name} does not lock the shop out.`;
    throw new Refusal("checked-just-now", why);
  }
  await signIn(line).catch((failure: unknown) => {
    if (isRefusal(failure, "wrong-keys")) return;
    throw failure instanceof NotTaken ? new Refusal("unreached", failure.message) : failure;
  });
}
