import type { UntypedDatabase } from "@poshak/storage/migrate";

const FORMER_DEFAULTS = {
  social: {
    facebook: "https://www.facebook.com/",
    twitter: "",
    instagram: "https://www.instagram.com/",
    tiktok: "",
  },
  video: { url: "/demo/clip.mp4", poster: "/demo/poster-1280.webp" },
};

/** These now come with the demo. A shop that is already in use goes on showing what it showed. */
export async function up(db: UntypedDatabase): Promise<void> {
  const hasRows = async (table: string): Promise<boolean> =>
    (await db.selectFrom(table).select("id").limit(1).execute()).length > 0;
  if (!(await hasRows("products")) && !(await hasRows("staff"))) return;
  const rows = Object.entries(FORMER_DEFAULTS).map(([key, value]) => ({
    key,
    json: JSON.stringify(value),
    demo: 1,
  }));
  await db
    .insertInto("shop_settings")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
