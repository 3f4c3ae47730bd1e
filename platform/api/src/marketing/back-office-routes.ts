import {
  ADVERT_CHOICES,
  ADVERTS,
  advertsSchema,
  type OwnersChoices,
  ownersChoicesSchema,
} from "@poshak/admin-contracts/adverts";
import { ORDER_CAMPAIGNS, orderCampaignsSchema } from "@poshak/admin-contracts/landings";
import * as z from "zod/mini";
import type { Subject } from "../kernel/context";
import { idParams } from "../kernel/id-params";
import { listCampaigns } from "../orders/landings";
import { saveSettings } from "../shop/save-settings";
import { readChoices } from "./choices";
import { metaAccount } from "./meta/post-event";
import { advertWarnings, listPurchases } from "./purchases/read-purchases";

export const backOfficeRoutes: Subject = (app, context) => {
  const { db, settings, liveSetting } = context;
  const config = { ownerOnly: true };

  app.get(
    ADVERTS,
    {
      config,
      schema: {
        summary: "What is set up for adverts, and a page of the purchases sent to Meta",
        querystring: z.object({ page: z.optional(idParams.shape.id) }),
        response: { 200: advertsSchema },
      },
    },
    async ({ query: { page = 1 } }) => ({
      pixelId: liveSetting("META_PIXEL_ID") ?? null,
      measurementId: liveSetting("GA4_MEASUREMENT_ID") ?? null,
      serverSends: metaAccount(settings) !== undefined,
      warning: (await advertWarnings(context))[0]?.text ?? null,
      choices: await readChoices(db),
      purchases: await listPurchases(context, page),
    }),
  );

  app.put(
    ADVERT_CHOICES,
    {
      config,
      schema: {
        summary: "Replace the choices about adverts that are sent, and keep the other",
        body: z.partial(ownersChoicesSchema),
        response: { 200: ownersChoicesSchema },
      },
    },
    async ({ body }) => {
      await saveSettings(db, body as Partial<OwnersChoices>);
      return readChoices(db);
    },
  );

  app.get(
    ORDER_CAMPAIGNS,
    {
      schema: {
        summary: "The channels and campaigns that have brought orders",
        response: { 200: orderCampaignsSchema },
      },
    },
    () => listCampaigns(db),
  );
};
