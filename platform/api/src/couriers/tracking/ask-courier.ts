import { isOpen } from "@poshak/admin-contracts/parcel";
import type { ApiContext } from "../../kernel/context";
import { tally, untally } from "../../kernel/tally";
import { NotTaken } from "../../outbox/errands/errand";
import { connect, whyStopped } from "../connect";
import type { CourierDescriptor } from "../descriptor";
import type { CourierService } from "../service";
import { hearNews } from "./hear-news";
import { IF_FAILED, IF_UNKNOWN, MINUTE, nextQuestion, QUESTIONS_PER_MINUTE } from "./pace";
import { readScene } from "./scene";
import { startTrails } from "./start-trails";
import type { Trail } from "./tables";
import { setTrail } from "./trails";

/** A round stops after this, so that a slow courier holds up no restart. */
const LONGEST_ROUND_MS = 20_000;
/** An instance that died in its round keeps the others out for this long. */
const TURN_MS = 5 * MINUTE;

/** Asks about the consignments that are due, in case their webhooks were lost or never set up. */
export async function askCourier(context: ApiContext, courier: CourierDescriptor): Promise<void> {
  const service = connect(context, courier);
  if (!service || (await whyStopped(context, courier))) return;
  const turn = `asking ${courier.id}`;
  try {
    if ((await tally(context, turn, TURN_MS)) > 0) return;
    await startTrails(context, courier.id);
    await askInTurn(context, courier.id, service);
  } catch (error) {
    // A refusal is for the courier's settings page to show. The next round goes on with the rest.
    if (!(error instanceof NotTaken)) throw error;
  } finally {
    await untally(context, turn);
  }
}

async function askInTurn(
  context: ApiContext,
  courier: string,
  service: CourierService,
): Promise<void> {
  const { db, now } = context;
  const startedAt = now();
  const due = await db
    .selectFrom("trails")
    .selectAll()
    .where("courier", "=", courier)
    .where("askAt", "<=", startedAt)
    .orderBy("askAt")
    .orderBy("id")
    .limit(QUESTIONS_PER_MINUTE)
    .execute();
  for (const trail of due) {
    if (now() - startedAt > LONGEST_ROUND_MS) return;
    if ((await tally(context, `asked ${courier}`, MINUTE)) >= QUESTIONS_PER_MINUTE) return;
    await ask(context, service, trail);
  }
}

async function ask(context: ApiContext, service: CourierService, trail: Trail): Promise<void> {
  const { db, now } = context;
  const scene = await readScene(db, trail);
  const wasMistyped = !scene.isCurrent && !scene.booking;
  const isCounted = scene.isCounted && scene.story.outcome !== null && !isOpen(scene.parcel);
  const isOver = wasMistyped || isCounted || scene.story.isOver;
  const next = (leastPause = 0): number | null => nextQuestion(trail.startedAt, now(), leastPause);
  // Before the call, so that a consignment whose question fails does not hold up the others.
  await setTrail(db, trail, { askAt: isOver || next() === null ? null : now() + IF_FAILED });
  if (isOver) return;
  const news = await service.askAbout(scene.consignment);
  // Questions that find nothing are rationed, so each pause doubles, and one that was called off ends.
  const ifUnknown = scene.isCurrent ? next(Math.max(IF_UNKNOWN, now() - trail.startedAt)) : null;
  await setTrail(db, trail, { askAt: news ? next() : ifUnknown });
  if (news) await hearNews(context, trail.courier, { ...news, consignment: scene.consignment });
}
