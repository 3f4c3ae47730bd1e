import {
  newStaffSchema,
  staffChangeSchema,
  staffRecordSchema,
} from "@poshak/admin-contracts/staff";
import * as z from "zod/mini";
import type { Subject } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import { addStaff } from "./add-staff";
import { changeStaff } from "./change-staff";
import { sessionRoutes } from "./session-routes";

const config = { ownerOnly: true };

export const staffSubject: Subject = async (app, context) => {
  const { db } = context;
  await sessionRoutes(app, context);

  app.get(
    "/api/v1/admin/staff",
    { config, schema: { summary: "List logins", response: { 200: z.array(staffRecordSchema) } } },
    async () => {
      const logins = await db
        .selectFrom("staff")
        .select(["id", "email", "role", "active"])
        .orderBy("active", "desc")
        .orderBy("id")
        .execute();
      return logins.map((login) => ({ ...login, active: login.active === 1 }));
    },
  );

  app.post(
    "/api/v1/admin/staff",
    {
      config,
      schema: {
        summary: "Add a login",
        body: newStaffSchema,
        response: { 201: staffRecordSchema },
      },
    },
    async ({ body }, reply) =>
      reply.code(201).send({ ...(await addStaff(context, body)), active: true }),
  );

  app.patch(
    "/api/v1/admin/staff/:id",
    {
      config,
      schema: {
        summary: "Change a login's role or password, or switch it off",
        params: idParams,
        body: staffChangeSchema,
        response: { 200: staffRecordSchema },
      },
    },
    ({ params, body }) => changeStaff(db, params.id, body),
  );
};
