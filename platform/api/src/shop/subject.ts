import {
  ownPolicySchema,
  policyChangeSchema,
  policyParamsSchema,
} from "poshak/shared/contracts/policy";
import { settingsChangeSchema } from "poshak/shared/contracts/settings-change";
import { shopSchema, shopSettingsSchema } from "poshak/shared/contracts/shop";
import type { Subject } from "../core/context";
import { enabledMethods } from "../payments/enabled-methods";
import { readPolicy, savePolicy } from "./policy-texts";
import { readSettings } from "./read-settings";
import { saveSettings } from "./save-settings";

export const shopSubject: Subject = (app, context) => {
  const { db } = context;

  app.get(
    "/api/v1/shop",
    { schema: { summary: "The shop's settings and features", response: { 200: shopSchema } } },
    async () => ({
      ...(await readSettings(db)),
      features: { extras: true, ...enabledMethods(context.settings) },
    }),
  );

  app.get(
    "/api/v1/policies/:policy/:locale",
    {
      schema: {
        summary: "The owner's text of a policy, or null while the standard one applies",
        params: policyParamsSchema,
        response: { 200: ownPolicySchema },
      },
    },
    ({ params }) => readPolicy(db, params),
  );

  app.get(
    "/api/v1/admin/settings",
    { schema: { summary: "The shop's settings", response: { 200: shopSettingsSchema } } },
    () => readSettings(db),
  );

  app.put(
    "/api/v1/admin/settings",
    {
      config: { ownerOnly: true },
      schema: {
        summary: "Replace the settings that are sent, and keep the others",
        body: settingsChangeSchema,
        response: { 200: shopSettingsSchema },
      },
    },
    async ({ body }) => {
      await saveSettings(db, body);
      return readSettings(db);
    },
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
    async ({ params, body }) => {
      await savePolicy(context, params, body.text);
      return readPolicy(db, params);
    },
  );
};
