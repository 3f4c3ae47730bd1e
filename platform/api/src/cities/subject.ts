import { citiesSchema, deliveryChargesSchema, type WireCity } from "poshak/shared/contracts/cities";
import { toPoisha, toTaka } from "poshak/shared/contracts/money";
import type { Subject } from "../core/context";
import { notFound } from "../core/refusal";
import type { Database } from "../core/tables";

export const citiesSubject: Subject = (app, { db }) => {
  app.get(
    "/api/Master/GetAllCity",
    { schema: { summary: "The districts and their charges", response: { 200: citiesSchema } } },
    () => listCities(db),
  );

  app.put(
    "/api/v1/admin/delivery-charges",
    {
      config: { ownerOnly: true },
      schema: {
        summary: "Set the delivery charge of some districts",
        body: deliveryChargesSchema,
        response: { 200: citiesSchema },
      },
    },
    ({ body }) =>
      db.transaction().execute(async (trx) => {
        const changed = await trx
          .updateTable("cities")
          .set({ deliveryCharge: toPoisha(body.charge) })
          .where("id", "in", body.cityIds)
          .returning("id")
          .execute();
        if (changed.length < new Set(body.cityIds).size) throw notFound("A district");
        return listCities(trx);
      }),
  );
};

async function listCities(db: Database): Promise<WireCity[]> {
  const cities = await db.selectFrom("cities").selectAll().orderBy("id").execute();
  return cities.map((city) => ({
    city_id: city.id,
    city_name: city.name,
    city_name_bn: city.nameBn,
    delivery_charge: toTaka(city.deliveryCharge),
  }));
}
