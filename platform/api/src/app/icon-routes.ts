import { HEX_COLOUR, type Look } from "@poshak/admin-contracts/look";
import { LRUCache } from "lru-cache";
import { hangerIcon } from "poshak/internal/contracts/look";
import * as z from "zod/mini";
import type { ShopData, Subject } from "../kernel/context";
import { drawTouchIcon } from "../photos/draw-touch-icon";
import { HANGER_PATH, hangerColours, ownIcon, TOUCH_ICON_PATH } from "../shop/look/page-look";
import { paletteOf } from "../shop/look/palette";
import { readLook } from "../shop/look/read-look";

const STORED_LOGO = /^\/(photos\/[a-z\d]+\/logo\.png)$/;
const colour = z.string().check(z.regex(HEX_COLOUR));

/** Here and not in `shop`, because it draws with `photos`. */
export const iconRoutes: Subject = (app, context) => {
  const touchIcons = new LRUCache<string, Buffer, Look>({
    max: 2,
    fetchMethod: (_key, _stale, { context: look }) => touchIconOf(context, look),
  });

  app.get(
    HANGER_PATH,
    {
      schema: {
        summary: "The icon of a shop that has none of its own, in two colours",
        querystring: z.object({ ground: colour, line: colour }),
      },
    },
    async ({ query }, reply) =>
      reply
        .type("image/svg+xml")
        .header("cache-control", "public, max-age=604800")
        .send(hangerIcon(query.ground, query.line)),
  );

  app.get(
    TOUCH_ICON_PATH,
    { schema: { summary: "The published look's icon for a phone's home screen" } },
    async (_request, reply) => {
      const look = await readLook(context.db, "published");
      const icon = await touchIcons.fetch(JSON.stringify(look), { context: look });
      return reply.type("image/png").header("cache-control", "public, max-age=300").send(icon);
    },
  );
};

/** A logo on another site is never fetched, so its shop gets the hanger. */
async function touchIconOf({ files }: ShopData, look: Look): Promise<Buffer> {
  const key = STORED_LOGO.exec(ownIcon(look))?.[1];
  const own = key && (await files.get(key));
  if (own) return drawTouchIcon(own, paletteOf(look).ground);
  const { ground, line } = hangerColours(look);
  return drawTouchIcon(Buffer.from(hangerIcon(ground, line)), ground);
}
