import { isDeepStrictEqual } from "node:util";
import { MENU_ROUTE, slugOfRoute, takesAnySlug } from "poshak/shared/contracts/menu-address";
import { SPEC_MENUS } from "poshak/shared/contracts/spec-menus";
import type { ApiContext } from "../../kernel/context";
import { inChunks } from "../../kernel/in-chunks";
import type { Claim } from "../../kernel/release-keeper";
import type { Database } from "../../kernel/tables";
import { changeCatalog } from "../products/product-changes";

/** The slugs whose addresses belong to a part's page or redirect, each with the part's name. */
export async function readRoutedSlugs(db: Database): Promise<Map<string, string>> {
  const rows = await db.selectFrom("routedSlugs").selectAll().execute();
  return new Map(rows.map(({ slug, part }) => [slug, part]));
}

/** Copies them from the releases in service, for imports, which run where no gateway does. */
export async function noteRoutedSlugs(context: Pick<ApiContext, "db" | "releases">): Promise<void> {
  const { db, releases } = context;
  const menus = await db.selectFrom("menus").select(["name", "slug"]).execute();
  const routed = slugsIn(await releases.claims(), menus);
  if (isDeepStrictEqual(routed, await readRoutedSlugs(db))) return;
  await changeCatalog(db, async (trx) => {
    await trx.deleteFrom("routedSlugs").execute();
    await inChunks(
      [...routed].map(([slug, part]) => ({ slug, part })),
      (rows) => trx.insertInto("routedSlugs").values(rows).execute(),
    );
  });
}

function slugsIn(claims: Claim[], menus: { name: string; slug: string }[]): Map<string, string> {
  const listers = claims.filter(({ path }) => path === MENU_ROUTE).map(({ part }) => part);
  // The spec's two addresses show any menu that has their slug, but in an older catalogue only theirs.
  const showsMenu = ({ path, part }: Claim): boolean => {
    const spec = SPEC_MENUS.find((one) => one.path === path);
    const holder = menus.find(({ slug }) => `/${slug}` === path);
    return !!spec && (listers.includes(part) || holder?.name === spec.name.toUpperCase());
  };
  const named = claims.map(({ path }) => slugOfRoute(path));
  const slugsOf = (claim: Claim): (string | undefined)[] => {
    // A menu goes before a page for any slug, but the gateway redirects before the shell is asked.
    if (claim.redirects && takesAnySlug(claim.path)) {
      return menus.map(({ slug }) => slug).filter((slug) => !named.includes(slug));
    }
    return showsMenu(claim) ? [] : [slugOfRoute(claim.path)];
  };
  return new Map(
    claims.flatMap((claim) => slugsOf(claim).flatMap((slug) => (slug ? [[slug, claim.part]] : []))),
  );
}
