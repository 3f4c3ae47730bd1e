import type { ApiContext } from "../../kernel/context";
import { chunks } from "../../kernel/in-chunks";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { type Amounts, chargedOf } from "./amounts";
import { type Review, reviewPayout } from "./review-payout";
import { changePayout, findPayout, refuseWhileWriting } from "./stored-payouts";
import type { Decision } from "./tables";
import { writeLines } from "./write-lines";

/** `revision` names what the owner saw. */
type Wish = Pick<Decision, "payoutId" | "revision" | "actor">;

/** Fixes what each line is worth in one short transaction. The ledger follows line by line. */
export async function acceptPayout(context: ApiContext, wish: Wish): Promise<void> {
  const { db } = context;
  await decideOnce(context, wish, "accept", async () => {
    const { payout, lines, revision, net, accounts } = await reviewPayout(db, wish.payoutId);
    if (payout.isLoading) {
      throw new Refusal(
        "payout-incomplete",
        "Not all of this payout has been loaded. Load it again.",
      );
    }
    if (revision !== wish.revision) throw changedMeanwhile();
    // Lines that wait are taken again, in case their share of the fees has changed.
    const taken = lines.filter(({ isToAccept, line }) => isToAccept || line.state === "waiting");
    const amounts = taken.map(({ line, written }): [number, Amounts] => {
      const { collected, paid, deliveryFee, cashFee } = written;
      return [line.id, { collected, paid, deliveryFee, cashFee }];
    });
    const at = context.now();
    const decision = {
      ...wish,
      at,
      reason: "",
      amounts: JSON.stringify(Object.fromEntries(amounts)),
    };
    const isOpen = Number(
      lines.some(({ isToAccept, line }) => !isToAccept && line.state === "new"),
    );
    const accepted = { acceptedBy: wish.actor, acceptedAt: at, acceptedNet: net };
    const patch = { ...accepted, unexplained: accounts.unexplained, isOpen, isSetAside: 0 };

    await db.transaction().execute(async (trx) => {
      const { version } = await changePayout(trx, payout.id, patch);
      if (version !== payout.version + 1) throw changedMeanwhile();
      await refuseWhileWriting(trx, payout.id);
      const due = { state: "due", decisionId: await store(trx, decision) } as const;
      for (const ids of chunks(amounts.map(([id]) => id))) {
        await trx.updateTable("payoutLines").set(due).where("id", "in", ids).execute();
      }
      await noteCharges(trx, { payout, lines });
    });
  });
}

/** Reports read this to tell a fee of 0 from one that is missing. */
async function noteCharges(
  trx: Database,
  { payout, lines }: Pick<Review, "payout" | "lines">,
): Promise<void> {
  for (const charged of ["nothing", "in-part", null] as const) {
    const changed = lines.flatMap(({ line, written }) =>
      line.charged !== charged && chargedOf(payout, line, written) === charged ? line.id : [],
    );
    for (const ids of chunks(changed)) {
      await trx.updateTable("payoutLines").set({ charged }).where("id", "in", ids).execute();
    }
  }
}

/** Reverses all that a payout entered. It can then be corrected, and accepted again. */
export async function undoPayout(
  context: ApiContext,
  wish: Wish & { reason: string },
): Promise<void> {
  const { payoutId, revision } = wish;
  const accepted = { acceptedBy: null, acceptedAt: null, acceptedNet: null };
  await decideOnce(context, wish, "undo", () =>
    context.db.transaction().execute(async (trx) => {
      if ((await findPayout(trx, payoutId)).acceptedAt === null) throw changedMeanwhile();
      const patch = { ...accepted, unexplained: 0, givenUp: 0, isOpen: 1 };
      const { version } = await changePayout(trx, payoutId, patch);
      if (!revision.startsWith(`${version - 1}.`)) throw changedMeanwhile();
      const decisionId = await store(trx, { ...wish, amounts: null, at: context.now() });
      await trx
        .updateTable("payoutLines")
        .set({ state: "undoing", decisionId })
        .where("payoutId", "=", payoutId)
        .where("state", "!=", "new")
        .execute();
    }),
  );
}

/** The same decision on the same revision, from another tab or after a lost reply, only helps it on. */
async function decideOnce(
  context: ApiContext,
  { payoutId, revision }: Wish,
  kind: "accept" | "undo",
  decide: () => Promise<void>,
): Promise<void> {
  await decide().catch(async (error: unknown) => {
    const last = await context.db
      .selectFrom("payoutDecisions")
      .select((eb) => ["revision", eb("amounts", "is", null).as("isUndoing")])
      .where("payoutId", "=", payoutId)
      .orderBy("id", "desc")
      .executeTakeFirst();
    const isRepeat = last?.revision === revision && Boolean(last.isUndoing) === (kind === "undo");
    if (!(error instanceof Refusal && isRepeat)) throw error;
  });
  await writeLines(context, payoutId);
}

async function store(trx: Database, decision: Omit<Decision, "id">): Promise<number> {
  const adding = trx.insertInto("payoutDecisions").values(decision).returning("id");
  return (await adding.executeTakeFirstOrThrow()).id;
}

function changedMeanwhile(): Refusal {
  const message = "This payout or its parcels have changed since you opened it. Look at it again.";
  return new Refusal("changed-meanwhile", message);
}
