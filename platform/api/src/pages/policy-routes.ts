import {
  ownPolicySchema,
  policyChangeSchema,
  policyParamsSchema,
} from "poshak/shared/contracts/policy";
import type { ApiApp, ShopData } from "../kernel/context";
import { savePlainPolicy, servePlainPolicy } from "./plain-policies";

/** The published policies, in the plain format. */
export function policyRoutes(app: ApiApp, { db, now }: ShopData): void {
  app.get(
    "/api/v1/policies/:policy/:locale",
    {
      schema: {
        summary: "A policy as the owner's text or promises word it, or null while neither does",
        params: policyParamsSchema,
        response: { 200: ownPolicySchema },
      },
    },
    ({ params }) => servePlainPolicy(db, params),
  );

  app.put(
    "/api/v1/admin/policies/:policy/:locale",
    {
      config: { ownerOnly: true },
      schema: {
        summary: "Replace a policy's text in one language; empty text restores the standard one",
        params: policyParamsSchema,
        body: policyChangeSchema,
        response: { 200: ownPolicySchema },
      },
    },
    async ({ params, body, staff }) => {
      await savePlainPolicy(db, params, body.text, { actor: staff.email, at: now() });
      return servePlainPolicy(db, params);
    },
  );
}
