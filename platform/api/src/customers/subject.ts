import { Readable } from "node:stream";
import {
  CUSTOMERS_API,
  customerDetailSchema,
  customerNoteSchema,
  customerQuerySchema,
  customersSchema,
} from "@poshak/admin-contracts/customers";
import * as z from "zod/mini";
import { changeOnce } from "../kernel/change-once";
import type { Subject } from "../kernel/context";
import { dhakaTime } from "../kernel/dhaka-time";
import { idParams } from "../kernel/id-params";
import { actingAs } from "../orders/acting-as";
import { eraseCustomer, searchAhead } from "./erase/erase-customer";
import { exportCustomers } from "./export-customers";
import { listCustomers } from "./list-customers";
import { addNote, deleteNote } from "./notes";
import { readCustomer } from "./read-customer";

/** A customer's address holds their id, so that no proxy's log or browser's history gets a phone. */
export const customersSubject: Subject = (app, context) => {
  const { db, now } = context;

  app.get(
    CUSTOMERS_API,
    {
      schema: {
        summary: "Search customers",
        querystring: customerQuerySchema,
        response: { 200: customersSchema },
      },
    },
    ({ query }) => listCustomers(db, query),
  );

  app.get(
    `${CUSTOMERS_API}.csv`,
    { config: { ownerOnly: true }, schema: { summary: "Export customers" } },
    (_request, reply) => {
      const file = `customers-${dhakaTime(now()).slice(0, 10)}.csv`;
      return reply
        .type("text/csv; charset=utf-8")
        .header("content-disposition", `attachment; filename="${file}"`)
        .send(Readable.from(exportCustomers(db)));
    },
  );

  app.get(
    `${CUSTOMERS_API}/:id`,
    {
      schema: { summary: "A customer", params: idParams, response: { 200: customerDetailSchema } },
    },
    ({ params }) => readCustomer(db, params.id),
  );

  app.post(
    `${CUSTOMERS_API}/:id/notes`,
    { schema: { summary: "Add a note on a customer", params: idParams, body: customerNoteSchema } },
    async (request, reply) => {
      const note = { ...request.body, actor: request.staff.email, at: now() };
      await changeOnce(db, request, (trx) => addNote(trx, request.params.id, note));
      return reply.code(204).send();
    },
  );

  app.delete(
    `${CUSTOMERS_API}/:id/notes/:noteId`,
    {
      schema: {
        summary: "Delete a note on a customer",
        params: z.extend(idParams, { noteId: idParams.shape.id }),
      },
    },
    async ({ params, staff }, reply) => {
      await deleteNote(db, { customerId: params.id, id: params.noteId }, staff);
      return reply.code(204).send();
    },
  );

  app.delete(
    `${CUSTOMERS_API}/:id`,
    {
      config: { ownerOnly: true },
      schema: { summary: "Erase a customer's details, and keep the books", params: idParams },
    },
    async (request, reply) => {
      const { id } = request.params;
      const ahead = await searchAhead(context, id);
      await changeOnce(db, request, async (trx) => {
        await eraseCustomer(trx, id, actingAs(context, request.staff.email), ahead);
        return id;
      });
      return reply.code(204).send();
    },
  );
};
