import type { Generated } from "kysely";
import type { Poisha } from "poshak/shared/contracts/money";

export interface PlacesTables {
  cities: { id: Generated<number>; name: string; nameBn: string; deliveryCharge: Poisha };
  /** `thana` is its English name in `thanas.json`, which therefore never changes. */
  thanaCharges: { cityId: number; thana: string; charge: Poisha };
}
