import {
  PROMISES,
  type PromisesState,
  promisesSchema,
  promisesStateSchema,
} from "@poshak/admin-contracts/promises";
import type { Promises } from "poshak/shared/contracts/promises";
import * as z from "zod/mini";
import type { Subject } from "../kernel/context";
import type { Database } from "../kernel/tables";
import { findDoubts } from "./find-doubts";
import { readPromises } from "./read-promises";
import { savePromises } from "./save-promises";

export const promiseRoutes: Subject = (app, context) => {
  const { db } = context;
  const config = { ownerOnly: true };
  const response = { 200: promisesStateSchema };

  app.get(
    PROMISES,
    {
      config,
      schema: { summary: "The promises, and the owner's texts that may disagree", response },
    },
    () => stateOf(db),
  );

  app.put(
    PROMISES,
    {
      config,
      schema: {
        summary: "Replace the promises that are sent, at once, and keep the others",
        body: z.partial(promisesSchema),
        response,
      },
    },
    async ({ body }) => {
      await savePromises(context, body as Partial<Promises>);
      return stateOf(db);
    },
  );
};

async function stateOf(db: Database): Promise<PromisesState> {
  return { promises: await readPromises(db), doubts: await findDoubts(db) };
}
