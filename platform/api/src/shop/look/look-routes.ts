import {
  accentSchema,
  LOOK_SAMPLES_PATH,
  type LookSample,
  lookDocument,
  lookSampleSchema,
  PRESET_IDS,
  PUBLISHED_LOOK_PATH,
  publishedLookSchema,
} from "@poshak/admin-contracts/look";
import * as z from "zod/mini";
import { documentRoutes } from "../../documents/document-routes";
import type { ApiApp, ShopData } from "../../kernel/context";
import { type Choice, paletteOf } from "./palette";
import { PRESETS } from "./presets";
import { readLook } from "./read-look";
import { banglaTokensOf, tokensOf } from "./tokens";

export function lookRoutes(app: ApiApp, shop: ShopData): void {
  documentRoutes(app, shop, lookDocument);

  app.get(
    PUBLISHED_LOOK_PATH,
    {
      schema: {
        summary: "The published look's logo and design tokens",
        response: { 200: publishedLookSchema },
      },
    },
    async () => {
      const look = await readLook(shop.db, "published");
      return { logo: look.logo, tokens: tokensOf(look) };
    },
  );

  app.get(
    LOOK_SAMPLES_PATH,
    {
      config: { ownerOnly: true },
      schema: {
        summary: "Every preset as it would be with this accent, or with its own",
        querystring: z.object({ accent: z._default(accentSchema, "") }),
        response: { 200: z.array(lookSampleSchema) },
      },
    },
    async ({ query: { accent } }) => PRESET_IDS.map((preset) => sampleOf({ preset, accent })),
  );
}

function sampleOf(choice: Choice): LookSample {
  const { name, description } = PRESETS[choice.preset];
  const { accent, action } = paletteOf(choice);
  return {
    preset: choice.preset,
    name,
    description,
    tokens: tokensOf(choice),
    banglaTokens: banglaTokensOf(choice),
    accent: { text: accent, fill: action },
  };
}
