import {
  areasSchema,
  BOOKINGS,
  bookingAnswerSchema,
  bookingIdsSchema,
  DISPATCH,
  dispatchSchema,
  dispatchWaitingSchema,
  newBookingsSchema,
  notUploadedSchema,
} from "@poshak/admin-contracts/dispatch";
import { orderReportSchema } from "@poshak/admin-contracts/orders";
import type { FastifyRequest } from "fastify";
import * as z from "zod/mini";
import { connect } from "../../couriers/connect";
import { COURIER_IDS, courierById } from "../../couriers/couriers";
import type { CourierService } from "../../couriers/service";
import type { Subject } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { Refusal } from "../../kernel/refusal";
import { actingAs, type By } from "../../orders/acting-as";
import { reasonOf } from "../../outbox/retries";
import { answerBooking } from "./answer-booking";
import { addBookingJobs } from "./booking-jobs";
import { handOverBookings } from "./hand-over";
import { queueBookings } from "./queue-bookings";
import { countWaiting, readDispatch } from "./read-dispatch";
import { noteSheet } from "./sheets";
import { withdrawQueued } from "./stored-bookings";

const courier = z.enum(COURIER_IDS);

export const bookingRoutes: Subject = (app, context) => {
  const { db } = context;
  const by = (request: FastifyRequest): By => actingAs(context, request.staff.email);
  const serviceOf = (id: string): CourierService => {
    const service = connect(context, courierById(id));
    if (service) return service;
    throw new Refusal("no-keys", `The shop has no keys for ${courierById(id).name}.`);
  };
  addBookingJobs(context);

  app.get(
    DISPATCH,
    {
      schema: {
        summary: "The parcels to book, and the bookings that are under way or need staff",
        querystring: z.object({ orderId: z.optional(idParams.shape.id) }),
        response: { 200: dispatchSchema },
      },
    },
    ({ query }) => readDispatch(context, query.orderId),
  );

  app.get(
    `${DISPATCH}/waiting`,
    {
      schema: {
        summary: "How many bookings need staff, or stand in a paused queue",
        response: { 200: dispatchWaitingSchema },
      },
    },
    () => countWaiting(context),
  );

  app.get(
    `${DISPATCH}/areas/:courier`,
    {
      schema: {
        summary: "A courier's own cities, or one city's zones",
        params: z.object({ courier }),
        querystring: z.object({ city: z.optional(z.string().check(z.regex(/^[\w-]{1,60}$/))) }),
        response: { 200: areasSchema },
      },
    },
    async ({ params, query }) => {
      const areas = serviceOf(params.courier).areas?.(query.city) ?? Promise.resolve([]);
      return areas.catch((failure: unknown) => {
        throw new Refusal("courier-failed", reasonOf(failure));
      });
    },
  );

  app.post(
    `${DISPATCH}/not-uploaded`,
    {
      schema: {
        summary: "Say that these parcels' sheet was not uploaded",
        body: notUploadedSchema,
      },
    },
    async ({ body }, reply) => {
      await noteSheet(db, body.parcels, null);
      return reply.code(204).send();
    },
  );

  app.post(
    BOOKINGS,
    {
      schema: {
        summary: "Queue parcels to be booked with a courier",
        body: z.extend(newBookingsSchema, { courier }),
        response: { 200: orderReportSchema },
      },
    },
    (request) => {
      serviceOf(request.body.courier);
      return queueBookings(db, request, by(request));
    },
  );

  app.post(
    `${BOOKINGS}/:id/answers`,
    {
      schema: {
        summary: "Say what was found or done in the courier's panel",
        params: idParams,
        body: bookingAnswerSchema,
      },
    },
    async (request, reply) => {
      await answerBooking(context, request.params.id, request, by(request));
      return reply.code(204).send();
    },
  );

  app.post(
    `${BOOKINGS}/withdrawals`,
    {
      schema: { summary: "Take back whichever of these are still queued", body: bookingIdsSchema },
    },
    async ({ body }, reply) => {
      await withdrawQueued(db, body.ids);
      return reply.code(204).send();
    },
  );

  app.post(
    `${BOOKINGS}/handovers`,
    {
      schema: {
        summary: "Ship booked parcels",
        body: bookingIdsSchema,
        response: { 200: orderReportSchema },
      },
    },
    (request) => handOverBookings(db, request.body.ids, by(request)),
  );
};
