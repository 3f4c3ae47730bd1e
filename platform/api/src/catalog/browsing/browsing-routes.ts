import { facetsSchema, sectionSchema } from "poshak/internal/contracts/catalog-extras";
import type { ListSource } from "poshak/shared/contracts/product-list";
import * as z from "zod/mini";
import type { ApiApp } from "../../kernel/context";
import { Refusal } from "../../kernel/refusal";
import { countFacets } from "./count-facets";
import { selectProducts, tagsOfList } from "./list-products";
import { filterParameters, idParameter, nameParameter } from "./list-query";
import type { Shelves } from "./shelves";

const facetsQuery = z.object({
  menu: z.optional(nameParameter),
  sectionId: z.optional(idParameter),
  searchParam: z.optional(z.string()),
  ...filterParameters,
});

export function browsingRoutes(app: ApiApp, shelves: Shelves): void {
  const { db, catalog, respond } = shelves;

  app.get(
    "/api/v1/sections",
    { schema: { summary: "The home sections", response: { 200: z.array(sectionSchema) } } },
    () => db.selectFrom("sections").select(["id", "name", "nameBn"]).orderBy("id").execute(),
  );

  app.get(
    "/api/v1/facets",
    {
      schema: {
        summary: "The filters that a menu, a section or a search offers, with counts",
        querystring: facetsQuery,
        response: { 200: facetsSchema },
      },
    },
    ({ query }, reply) =>
      respond(reply, async () => {
        const source = sourceOf(query);
        const selection = await selectProducts(shelves, source);
        return { body: countFacets(catalog, selection, query), tags: tagsOfList(source, false) };
      }),
  );
}

function sourceOf({ menu, sectionId, searchParam }: z.infer<typeof facetsQuery>): ListSource {
  if (searchParam !== undefined) return { searchParam };
  if (sectionId !== undefined) return { sectionId };
  if (menu !== undefined) return { menu };
  throw new Refusal("invalid-input", "Give a menu, a sectionId or a searchParam.", { status: 400 });
}
