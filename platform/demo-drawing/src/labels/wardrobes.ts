import { brocadeBorder, jamdaniBorder, templeBorder } from "../cloth/borders";
import { GOLD } from "../cloth/dyes";
import { daisies, ducks, polkaDots, rainbow, stars, tigerCub } from "../cloth/nursery";
import { buds, gingham, hoops, largeJamdani } from "../cloth/weaves";
import { dungarees, frock, littleTee, romper } from "../cuts/children";
import { saree } from "../cuts/drapes";
import type { Garment, Weave } from "../garment";
import type { Look } from "../looks";

function dyed(garment: Garment, cloth: string, accent: string, weave?: Weave): Look {
  const fabric = { weave, crease: 0.7, slub: 0.4, sheen: 1 };
  return { garment, fabric, dye: { cloth, accent } };
}

const CREAM = "#fffaf0";

/** Each garment, with the wall that it hangs on. */
export const children = {
  "daisy-frock": [dyed(frock(), "#f0766b", CREAM, daisies), "#fde7dc"],
  "tiger-tee": [dyed(littleTee(tigerCub), "#fff3d6", "#3fa796"), "#cdeae2"],
  "duckling-romper": [dyed(romper(), "#8cc6ec", "#ffe066", ducks), "#fff0bf"],
  "puddle-dungarees": [dyed(dungarees("#4a7fc1"), CREAM, "#ee6352", hoops(26, 16)), "#dcecf9"],
  "polka-frock": [dyed(frock(), "#ffc93c", CREAM, polkaDots), "#dcecf9"],
  "star-romper": [dyed(romper(), "#8f82cf", "#fff1b8", stars), "#fde7dc"],
  "rainbow-tee": [dyed(littleTee(rainbow), CREAM, "#f59cab"), "#e7e0f6"],
  "picnic-frock": [dyed(frock(), "#3fa796", CREAM, gingham), "#fff0bf"],
} satisfies Record<string, [Look, string]>;

export const sarees: Look[] = [
  dyed(saree(jamdaniBorder), "#f3ebdc", "#96693a", largeJamdani),
  dyed(saree(brocadeBorder), "#b3202f", GOLD, buds),
  dyed(saree(templeBorder), "#d9a441", "#17594a", buds),
];
