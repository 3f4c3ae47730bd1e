import type { Generated } from "kysely";

export interface CitiesTables {
  cities: { id: Generated<number>; name: string; nameBn: string; deliveryCharge: number };
}
