import {
  cityQuerySchema,
  foundCitiesSchema,
  thanaQuerySchema,
  thanasSchema,
} from "poshak/internal/contracts/thanas";
import * as z from "zod/mini";
import type { Subject } from "../kernel/context";
import { findCity, listCities } from "./cities";
import { citiesIn } from "./cities-in";
import { searchThanas, thanasIn, thanasOf } from "./thanas";

const MOST_SUGGESTED = 6;

export const placesSubject: Subject = (app, { db }) => {
  app.post(
    "/api/v1/thanas/suggest",
    {
      schema: {
        summary: "A city's thanas and upazilas that match some text, or that an address names",
        body: thanaQuerySchema,
        response: { 200: thanasSchema },
      },
    },
    async ({ body: { cityId, typed, address } }) => {
      const district = (await findCity(db, cityId))?.name ?? "";
      const found = typed ? searchThanas(district, typed) : thanasIn(district, address);
      return found.slice(0, MOST_SUGGESTED);
    },
  );

  app.post(
    "/api/v1/cities/find",
    {
      schema: {
        summary: "The cities that an address may be in",
        body: cityQuerySchema,
        response: { 200: foundCitiesSchema },
      },
    },
    async ({ body }) => {
      const found = citiesIn(await listCities(db), body.address);
      return { cityIds: found.slice(0, MOST_SUGGESTED).map(({ id }) => id) };
    },
  );

  app.get(
    "/api/v1/admin/thanas",
    {
      schema: {
        summary: "All of a district's thanas and upazilas",
        querystring: z.object({ cityId: z.pipe(z.coerce.number(), z.int32()) }),
        response: { 200: thanasSchema },
      },
    },
    async ({ query }) => thanasOf((await findCity(db, query.cityId))?.name ?? ""),
  );
};
