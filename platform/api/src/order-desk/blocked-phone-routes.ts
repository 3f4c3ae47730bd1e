import { blockPhoneSchema } from "@poshak/admin-contracts/order-changes";
import { blockedPhonesSchema } from "@poshak/admin-contracts/orders";
import { normalisePhone } from "poshak/shared/contracts/phone";
import * as z from "zod/mini";
import type { Subject } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import { PHONE_RULE } from "../orders/check-recipient";

const PATH = "/api/v1/admin/blocked-phones";

export const blockedPhoneRoutes: Subject = (app, { db, now }) => {
  app.get(
    PATH,
    { schema: { summary: "Phones that cannot order", response: { 200: blockedPhonesSchema } } },
    () => db.selectFrom("blockedPhones").selectAll().orderBy("at", "desc").execute(),
  );

  app.post(
    PATH,
    { schema: { summary: "Block a phone", body: blockPhoneSchema } },
    async ({ body, staff }, reply) => {
      const block = { reason: body.reason ?? "", actor: staff.email, at: now() };
      await db
        .insertInto("blockedPhones")
        .values({ phone: readPhone(body.phone), ...block })
        .onConflict((conflict) => conflict.column("phone").doUpdateSet(block))
        .execute();
      return reply.code(204).send();
    },
  );

  app.delete(
    `${PATH}/:phone`,
    { schema: { summary: "Unblock a phone", params: z.pick(blockPhoneSchema, { phone: true }) } },
    async ({ params }, reply) => {
      await db.deleteFrom("blockedPhones").where("phone", "=", readPhone(params.phone)).execute();
      return reply.code(204).send();
    },
  );
};

function readPhone(typed: string): string {
  const phone = normalisePhone(typed);
  if (phone) return phone;
  const problems = [{ field: "phone", message: PHONE_RULE }];
  throw new Refusal("invalid-details", PHONE_RULE, { problems });
}
