import { thanaQuerySchema, thanasSchema } from "poshak/internal/contracts/thanas";
import type { Subject } from "../kernel/context";
import { findCity } from "./cities";
import { searchThanas, thanasIn } from "./thanas";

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
};
