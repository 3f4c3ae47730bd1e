import {
  CALLS,
  callAnswerSchema,
  scoresSchema,
  turnRequestSchema,
  turnSchema,
} from "@poshak/admin-contracts/calls";
import type { FastifyRequest } from "fastify";
import { phoneScores } from "../../couriers/phone-scores";
import type { Subject } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { notFound } from "../../kernel/refusal";
import { hashToken } from "../../kernel/tokens";
import { actingAs } from "../../orders/acting-as";
import { filterOrders } from "../../orders/filter-orders";
import { SESSION_COOKIE } from "../../staff/sessions";
import { answerCall } from "./answer-call";
import type { Caller } from "./queue";
import { readTurn } from "./read-turn";
import { takeCall } from "./take-call";

export const callRoutes: Subject = (app, context) => {
  const { db } = context;
  const scoresOf = phoneScores(context);
  const callerOf = ({ staff, cookies }: FastifyRequest): Caller => ({
    ...actingAs(context, staff.email),
    session: hashToken(cookies[SESSION_COOKIE] ?? ""),
  });
  // A stored reply could hand out an order that has since gone to a colleague.
  const config = { answersRepeats: true };
  const response = { 200: turnSchema };

  async function phoneOf(id: number): Promise<string> {
    const order = await filterOrders(db, {})
      .select("phone")
      .where("id", "=", id)
      .executeTakeFirst();
    if (!order) throw notFound("This order");
    return order.phone;
  }

  app.post(
    CALLS,
    {
      config,
      schema: {
        summary: "Take the next order to call, or keep the one in hand",
        body: turnRequestSchema,
        response,
      },
    },
    async (request) => {
      const caller = callerOf(request);
      return readTurn(db, caller, await takeCall(db, caller, request.body));
    },
  );

  app.post(
    `${CALLS}/:id/answer`,
    {
      config,
      schema: {
        summary: "Say how a call ended, and take the next order",
        params: idParams,
        body: callAnswerSchema,
        response,
      },
    },
    async (request) => {
      const { params, body } = request;
      const caller = callerOf(request);
      await answerCall(db, caller, params.id, request);
      const hasSpoken = body.answer === "confirm" || body.answer === "cancel";
      const phone = hasSpoken ? await phoneOf(params.id) : undefined;
      return readTurn(db, caller, await takeCall(db, caller, { phone }));
    },
  );

  app.get(
    `${CALLS}/:id/scores`,
    {
      schema: {
        summary: "How an order's phone has treated the couriers' parcels",
        params: idParams,
        response: { 200: scoresSchema },
      },
    },
    async ({ params }) => scoresOf(await phoneOf(params.id)),
  );
};
