import {
  acceptanceSchema,
  bankedSchema,
  fetchReportSchema,
  givingUpSchema,
  HOLDINGS_API,
  holdingsSchema,
  LIST_COUNTS_API,
  listCountsSchema,
  PAYOUT_LINES_API,
  PAYOUTS_API,
  payoutDetailSchema,
  payoutLinesSchema,
  payoutsSchema,
  tieSchema,
  UNSETTLED_API,
  undoingSchema,
  unsettledParcelsSchema,
  VERDICTS,
} from "@poshak/admin-contracts/payouts";
import { pageQuerySchema } from "@poshak/admin-contracts/products";
import * as z from "zod/mini";
import { changeOnce } from "../../kernel/change-once";
import type { Subject } from "../../kernel/context";
import { idParams as params } from "../../kernel/id-params";
import { actingAs } from "../../orders/acting-as";
import { countSeparately, discardPayout, setBanked, tieLine } from "./correct-payout";
import { countLists } from "./count-lists";
import { acceptPayout, undoPayout } from "./decide";
import { fetchPayouts, payoutSources } from "./fetch-payouts";
import { readHoldings } from "./holdings";
import { listLines, listPayouts, readPayout } from "./read-payouts";
import { giveUpGap, giveUpShortfall } from "./shortfalls";
import { listShort, listUnpaid } from "./unsettled";
import { writeLines } from "./write-lines";

const config = { ownerOnly: true };
const verdict = z.enum(VERDICTS);

export const payoutsSubject: Subject = async (app, context) => {
  context.jobs.add({ name: "write-payouts", everyMs: 2_000, work: () => writeLines(context) });
  context.jobs.add({
    name: "fetch-payouts",
    everyMs: 3_600_000,
    work: () => fetchPayouts(context),
  });
  for (const routes of [lists, payoutChanges, parcelChanges]) await routes(app, context);
};

const lists: Subject = (app, context) => {
  const { db, now } = context;
  app.get(
    HOLDINGS_API,
    { schema: { summary: "The cash that each courier holds", response: { 200: holdingsSchema } } },
    () => readHoldings(db, now()),
  );

  app.get(
    PAYOUTS_API,
    {
      config,
      schema: {
        summary: "Couriers' payouts",
        querystring: pageQuerySchema,
        response: { 200: payoutsSchema },
      },
    },
    async ({ query }) => ({
      ...(await listPayouts(db, query.page)),
      canFetch: payoutSources(context).length > 0,
    }),
  );

  app.get(
    `${PAYOUTS_API}/:id`,
    {
      config,
      schema: {
        summary: "A payout, matched against its parcels",
        params,
        querystring: z.extend(pageQuerySchema, { verdict: z.optional(verdict) }),
        response: { 200: payoutDetailSchema },
      },
    },
    (request) => readPayout(db, request.params.id, request.query),
  );

  app.get(
    LIST_COUNTS_API,
    {
      config,
      schema: { summary: "How long each list to chase is", response: { 200: listCountsSchema } },
    },
    () => countLists(db, now()),
  );

  app.get(
    PAYOUT_LINES_API,
    {
      config,
      schema: {
        summary: "The accepted lines of all payouts that have one verdict",
        querystring: z.extend(pageQuerySchema, { verdict }),
        response: { 200: payoutLinesSchema },
      },
    },
    ({ query }) => listLines(db, query.verdict, query.page),
  );

  app.get(
    UNSETTLED_API,
    {
      config,
      schema: {
        summary: "Parcels that were paid short, or are unpaid a week after delivery",
        querystring: z.extend(pageQuerySchema, { show: z.enum(["short", "unpaid"]) }),
        response: { 200: unsettledParcelsSchema },
      },
    },
    ({ query: { show, page } }) =>
      show === "short" ? listShort(db, page) : listUnpaid(db, now(), page),
  );
};

const payoutChanges: Subject = (app, context) => {
  const { db } = context;
  app.post(
    `${PAYOUTS_API}/fetch`,
    {
      config,
      schema: { summary: "Ask couriers for new payouts", response: { 200: fetchReportSchema } },
    },
    () => fetchPayouts(context),
  );

  app.post(
    `${PAYOUTS_API}/:id/accept`,
    {
      config,
      schema: { summary: "Write a payout into the ledger", params, body: acceptanceSchema },
    },
    async (request, reply) => {
      const { params, body, staff } = request;
      await acceptPayout(context, { ...body, payoutId: params.id, actor: staff.email });
      return reply.code(204).send();
    },
  );

  app.post(
    `${PAYOUTS_API}/:id/undo`,
    { config, schema: { summary: "Reverse all that a payout wrote", params, body: undoingSchema } },
    async (request, reply) => {
      const { params, body, staff } = request;
      await undoPayout(context, { ...body, payoutId: params.id, actor: staff.email });
      return reply.code(204).send();
    },
  );

  app.put(
    `${PAYOUTS_API}/:id/banked`,
    { config, schema: { summary: "Say what reached the bank", params, body: bankedSchema } },
    async (request, reply) => {
      await setBanked(db, request.params.id, request.body.banked);
      return reply.code(204).send();
    },
  );

  app.post(
    `${PAYOUTS_API}/:id/give-up`,
    {
      config,
      schema: { summary: "Stop pursuing a net that was too low", params, body: givingUpSchema },
    },
    async (request, reply) => {
      await giveUpGap(db, request.params.id, request.body.amount);
      return reply.code(204).send();
    },
  );

  app.delete(
    `${PAYOUTS_API}/:id`,
    { config, schema: { summary: "Discard a payout that is not accepted", params } },
    async (request, reply) => {
      await discardPayout(db, request.params.id);
      return reply.code(204).send();
    },
  );
};

const parcelChanges: Subject = (app, context) => {
  const { db } = context;
  app.put(
    `${PAYOUT_LINES_API}/:id/parcel`,
    { config, schema: { summary: "Tie a payout's line to a parcel", params, body: tieSchema } },
    async (request, reply) => {
      await tieLine(db, request.params.id, request.body.parcel);
      return reply.code(204).send();
    },
  );

  app.post(
    `${PAYOUT_LINES_API}/:id/count`,
    { config, schema: { summary: "Count a line that only looks like a repeat", params } },
    async (request, reply) => {
      await countSeparately(db, request.params.id);
      return reply.code(204).send();
    },
  );

  app.post(
    `${UNSETTLED_API}/:id/give-up`,
    { config, schema: { summary: "Give up a parcel's shortfall", params, body: givingUpSchema } },
    async (request, reply) => {
      const { params, body, staff } = request;
      await changeOnce(db, request, async (trx) => {
        await giveUpShortfall(trx, params.id, body.amount, actingAs(context, staff.email));
        return params.id;
      });
      return reply.code(204).send();
    },
  );
};
