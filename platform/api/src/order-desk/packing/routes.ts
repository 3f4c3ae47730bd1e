import {
  batchSchema,
  LABELS,
  labelsSchema,
  PICK_LIST,
  pickListSchema,
  printedSchema,
  SCAN,
  scanQuerySchema,
  scanSchema,
} from "@poshak/admin-contracts/packing";
import type { Subject } from "../../kernel/context";
import { readLabels, recordPrinted } from "./labels";
import { readPickList } from "./pick-list";
import { scan } from "./scan";

export const packingRoutes: Subject = (app, { db }) => {
  app.get(
    PICK_LIST,
    {
      schema: {
        summary: "What a batch of parcels needs, by product, colour and size",
        querystring: batchSchema,
        response: { 200: pickListSchema },
      },
    },
    ({ query }) => readPickList(db, query.parcels),
  );

  app.get(
    LABELS,
    {
      schema: {
        summary: "The labels of a batch of parcels",
        querystring: batchSchema,
        response: { 200: labelsSchema },
      },
    },
    ({ query }) => readLabels(db, query.parcels),
  );

  app.put(
    LABELS,
    { schema: { summary: "Note that these labels were printed", body: printedSchema } },
    async ({ body }, reply) => {
      await recordPrinted(db, body);
      return reply.code(204).send();
    },
  );

  app.get(
    SCAN,
    {
      schema: {
        summary: "The parcels that a scanned or typed code stands for",
        querystring: scanQuerySchema,
        response: { 200: scanSchema },
      },
    },
    ({ query }) => scan(db, query.code),
  );
};
