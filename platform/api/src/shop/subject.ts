import { announcementDocument } from "@poshak/admin-contracts/announcement";
import { settingsChangeSchema } from "@poshak/admin-contracts/settings-change";
import { shopSettingsSchema } from "poshak/shared/contracts/shop";
import { documentRoutes } from "../documents/document-routes";
import type { Subject } from "../kernel/context";
import { cashLimitRoutes } from "./cash-limits";
import { lookRoutes } from "./look/look-routes";
import { publishLogo } from "./look/read-look";
import { promiseRoutes } from "./promise-routes";
import { readSettings } from "./read-settings";
import { saveSettings } from "./save-settings";
import { vatRoutes } from "./vat";

export const shopSubject: Subject = (app, context) => {
  const { db } = context;
  cashLimitRoutes(app, context);
  documentRoutes(app, context, announcementDocument);
  promiseRoutes(app, context);
  lookRoutes(app, context);
  vatRoutes(app, context);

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
    async (request) => {
      const { logo, ...others } = request.body;
      await db.transaction().execute(async (trx) => {
        await saveSettings(trx, others);
        if (logo === undefined) return;
        await publishLogo(trx, logo, { actor: request.staff.email, at: context.now() });
      });
      return readSettings(db);
    },
  );
};
