import { keptStepSchema, OPENING, openingSchema } from "@poshak/admin-contracts/opening";
import * as z from "zod/mini";
import { changeOnce } from "../../kernel/change-once";
import type { ApiApp, ApiContext } from "../../kernel/context";
import type { Letter } from "../../outbox/letter";
import { OWNERS, queueMail } from "../../outbox/queue-mail";
import { saveNote } from "../notes";
import { readOpening } from "./read-opening";

const TEST_LETTER: Letter = {
  locale: "en",
  subject: "A test from your shop",
  heading: "Your shop can send e-mail",
  blocks: [{ kind: "paragraph", text: "Shoppers' order e-mails will look like this one." }],
};

export function openingRoutes(app: ApiApp, context: ApiContext): void {
  const { db, now } = context;
  const config = { ownerOnly: true };

  app.get(
    OPENING,
    { schema: { summary: "What is left to do before opening", response: { 200: openingSchema } } },
    () => readOpening(context),
  );

  app.put(
    `${OPENING}/kept/:step`,
    {
      config,
      schema: {
        summary: "Choose no logo, the standard charges, the standard policies, or cash alone",
        params: z.object({ step: keptStepSchema }),
      },
    },
    async ({ params }, reply) => {
      await saveNote(db, `kept-${params.step}`, now());
      return reply.code(204).send();
    },
  );

  app.post(
    `${OPENING}/test-mail`,
    { config, schema: { summary: "Send the owners a test e-mail" } },
    async (request, reply) => {
      await changeOnce(db, request, async (trx) => {
        await queueMail(trx, OWNERS, TEST_LETTER, now());
        return 0;
      });
      return reply.code(204).send();
    },
  );
}
