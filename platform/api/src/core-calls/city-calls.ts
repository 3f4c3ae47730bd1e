import {
  deliveryChargesSchema,
  THANA_CHARGES,
  thanaChargesSchema,
} from "@poshak/admin-contracts/delivery-charges";
import { citiesSchema, type WireCity } from "poshak/internal/core-calls/cities";
import { toPoisha, toTaka } from "poshak/shared/contracts/money";
import type { Subject } from "../kernel/context";
import type { Database } from "../kernel/tables";
import { setDeliveryCharge } from "../places/cities";
import { listRatedCities, setThanaCharge } from "../places/thana-charges";

export const cityCalls: Subject = (app, { db }) => {
  app.get(
    "/api/Master/GetAllCity",
    { schema: { summary: "The districts and their charges", response: { 200: citiesSchema } } },
    () => wireCities(db),
  );

  // These two are not core calls, but they answer in their shape.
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
    async ({ body }) => {
      await setDeliveryCharge(db, body.cityIds, toPoisha(body.charge));
      return wireCities(db);
    },
  );

  app.put(
    THANA_CHARGES,
    {
      config: { ownerOnly: true },
      schema: {
        summary: "Set or remove the delivery charge of some thanas",
        body: thanaChargesSchema,
        response: { 200: citiesSchema },
      },
    },
    async ({ body: { cityId, thanas, charge } }) => {
      await setThanaCharge(db, cityId, thanas, charge && toPoisha(charge));
      return wireCities(db);
    },
  );
};

async function wireCities(db: Database): Promise<WireCity[]> {
  return (await listRatedCities(db)).map((city) => ({
    city_id: city.id,
    city_name: city.name,
    city_name_bn: city.nameBn,
    delivery_charge: toTaka(city.deliveryCharge),
    thana_charges: city.thanas?.map((thana) => ({
      ...thana,
      charge: thana.charge && toTaka(thana.charge),
    })),
  }));
}
