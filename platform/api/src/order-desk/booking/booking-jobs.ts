import { AT_ONCE } from "../../couriers/account/take-turn";
import { connect, whyStopped } from "../../couriers/connect";
import { COURIERS } from "../../couriers/couriers";
import type { CourierDescriptor } from "../../couriers/descriptor";
import type { ApiContext } from "../../kernel/context";
import { addErrandJob } from "../../outbox/errands/run-errands";
import { bookingErrand } from "./queue-bookings";
import { NO_ANSWER, sendBooking } from "./send-booking";

const SILENCES_IN_A_ROW = 3;
const REST_MS = 3 * 60_000;

export function addBookingJobs(context: ApiContext): void {
  for (const courier of COURIERS) {
    const service = connect(context, courier);
    if (!service) continue;
    addErrandJob<{ bookingId: number }>(context, {
      name: bookingErrand(courier.id),
      isSafeToRepeat: true,
      atOnce: AT_ONCE,
      isPaused: async () => (await whyPaused(context, courier)) !== null,
      perform: ({ bookingId }) => sendBooking(context, service, bookingId).then(() => null),
    });
  }
}

/** Why a courier's queue stands still, in words for staff. Null if it moves. */
export async function whyPaused(
  context: ApiContext,
  courier: CourierDescriptor,
): Promise<string | null> {
  if (!connect(context, courier)) return `The shop no longer has keys for ${courier.name}.`;
  const stop = await whyStopped(context, courier);
  if (stop || !(await isSilent(context, courier))) return stop;
  return `${courier.name} is not answering, so the shop waits a few minutes between tries.`;
}

/** Each unanswered call may cost staff a search in the courier's panel, so a queue does not run on. */
async function isSilent({ db, now }: ApiContext, courier: CourierDescriptor): Promise<boolean> {
  const latest = await db
    .selectFrom("bookings")
    .select(["code", "sentAt"])
    .where("courier", "=", courier.id)
    .where("sentAt", "is not", null)
    .orderBy("sentAt", "desc")
    .orderBy("id", "desc")
    .limit(SILENCES_IN_A_ROW)
    .execute();
  const unanswered = latest.filter(({ code }) => code === NO_ANSWER);
  return unanswered.length === SILENCES_IN_A_ROW && now() < (latest[0]?.sentAt ?? 0) + REST_MS;
}
