import type { CookieSerializeOptions } from "@fastify/cookie";
import {
  ADMIN_API,
  ownerSetupSchema,
  passwordChangeSchema,
  type Staff,
  signInSchema,
  staffSchema,
} from "@poshak/admin-contracts/staff";
import type { FastifyReply } from "fastify";
import type { Subject } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import { changeStaff } from "./change-staff";
import { checkPassword } from "./check-password";
import { endSession, SESSION_COOKIE, SESSION_MS, startSession } from "./sessions";
import { createOwner } from "./setup-link";

const setsCookie = { answersRepeats: true };
const wayIn = { ...setsCookie, signedOut: true, rateLimit: { max: 30, timeWindow: "1 minute" } };
const response = { 200: staffSchema };

export const sessionRoutes: Subject = (app, context) => {
  const cookieOptions = (): CookieSerializeOptions => ({
    path: ADMIN_API,
    httpOnly: true,
    sameSite: "strict",
    secure: context.publicUrl().startsWith("https:"),
  });

  async function admit(reply: FastifyReply, staff: Staff): Promise<Staff> {
    const token = await startSession(context, staff.id);
    reply.setCookie(SESSION_COOKIE, token, { ...cookieOptions(), maxAge: SESSION_MS / 1000 });
    return staff;
  }

  app.post(
    "/api/v1/admin/setup",
    { config: wayIn, schema: { summary: "Create the owner", body: ownerSetupSchema, response } },
    async ({ body }, reply) => admit(reply, await createOwner(context, body)),
  );

  app.post(
    "/api/v1/admin/session",
    { config: wayIn, schema: { summary: "Sign in", body: signInSchema, response } },
    async ({ body, ip }, reply) => {
      const staff = await checkPassword(context, { ...body, address: ip });
      if (staff) return admit(reply, staff);
      const message = "The e-mail address or the password is wrong.";
      throw new Refusal("wrong-password", message, { status: 401 });
    },
  );

  app.get(
    "/api/v1/admin/session",
    { schema: { summary: "Who is signed in", response } },
    async ({ staff }) => staff,
  );

  app.delete(
    "/api/v1/admin/session",
    { config: setsCookie, schema: { summary: "Sign out" } },
    async ({ cookies }, reply) => {
      await endSession(context.db, cookies[SESSION_COOKIE] ?? "");
      return reply.clearCookie(SESSION_COOKIE, cookieOptions()).code(204).send();
    },
  );

  app.put(
    "/api/v1/admin/password",
    {
      config: setsCookie,
      schema: { summary: "Change one's own password", body: passwordChangeSchema, response },
    },
    async ({ body, ip, staff }, reply) => {
      const attempt = { email: staff.email, password: body.current, address: ip };
      if (!(await checkPassword(context, attempt))) {
        const message = "This is not your current password.";
        throw new Refusal("wrong-password", message, { problems: [{ field: "current", message }] });
      }
      await changeStaff(context.db, staff.id, { password: body.password });
      return admit(reply, staff);
    },
  );
};
