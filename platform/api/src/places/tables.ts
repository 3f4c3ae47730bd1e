import type { Generated } from "kysely";
import type { Poisha } from "poshak/shared/contracts/money";

export interface PlacesTables {
  cities: { id: Generated<number>; name: string; nameBn: string; deliveryCharge: Poisha };
}
