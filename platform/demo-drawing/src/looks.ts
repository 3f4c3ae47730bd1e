import { brocadeBorder, jamdaniBorder, printedBorder, templeBorder } from "./cloth/borders";
import { GOLD, WOOD } from "./cloth/dyes";
import * as weaves from "./cloth/weaves";
import { saree, shawl } from "./cuts/drapes";
import { choreJacket, koti, truckerJacket } from "./cuts/jackets";
import { polo, riverBoat, tee } from "./cuts/knits";
import { kurti } from "./cuts/kurti";
import { panjabi } from "./cuts/panjabi";
import { shirt } from "./cuts/shirt";
import { trousers } from "./cuts/trousers";
import type { Dye, Fabric, Garment, Weave } from "./garment";

export interface Look {
  garment: Garment;
  fabric: Fabric;
  /** What differs from the colour's usual dye. */
  dye?: Partial<Dye>;
}

const fabric =
  (crease: number, slub: number, sheen: number) =>
  (weave?: Weave): Fabric => ({ weave, crease, slub, sheen });

const cotton = fabric(1, 0.7, 1);
const linen = fabric(1.2, 1.5, 1);
const jersey = fabric(0.95, 0.5, 0.95);
const twill = fabric(0.85, 0.9, 1);
const denim = fabric(0.95, 2.8, 1.1);
const silk = fabric(1.05, 0.4, 1.45);
const suiting = fabric(0.5, 0.8, 1.1);

const WOODEN = { button: WOOD };
const GILDED = { accent: GOLD, button: GOLD };
const RIVETED = { thread: "#c99a52", button: "#b08650" };
const DARK_BUTTONS = { button: "#37322e" };

/** How each demo product is drawn, by SKU. */
export const looks: Record<string, Look> = {
  "PJ-101": { garment: panjabi({ embroidery: true }), fabric: cotton() },
  "PJ-102": { garment: panjabi(), fabric: cotton(weaves.smallJamdani), dye: GILDED },
  "PJ-103": { garment: panjabi(), fabric: linen(), dye: WOODEN },
  "PJ-104": { garment: panjabi({ embroidery: true }), fabric: silk(), dye: GILDED },
  "PJ-105": { garment: panjabi(), fabric: cotton(weaves.blockPrint), dye: WOODEN },
  "PJ-106": { garment: panjabi(), fabric: cotton(weaves.stripes(11, 4)) },
  "SH-201": { garment: shirt(), fabric: cotton() },
  "SH-202": { garment: shirt({ collar: "band" }), fabric: linen() },
  "SH-203": { garment: shirt(), fabric: twill(weaves.plaid), dye: DARK_BUTTONS },
  "SH-204": { garment: shirt({ pocket: false }), fabric: cotton(weaves.stripes(7, 10)) },
  "SH-205": {
    garment: shirt({ sleeves: "short", pocket: false }),
    fabric: cotton(weaves.leafPrint),
  },
  "SH-206": { garment: shirt(), fabric: cotton(weaves.gingham) },
  "SH-207": { garment: shirt({ pocket: false }), fabric: silk(), dye: DARK_BUTTONS },
  "PL-301": { garment: polo(), fabric: jersey() },
  "PL-302": { garment: polo({ tipped: true }), fabric: jersey() },
  "PL-303": { garment: polo(), fabric: jersey(weaves.hoops(76, 44)) },
  "TS-401": { garment: tee(), fabric: jersey() },
  "TS-402": { garment: tee(), fabric: jersey(weaves.hoops(11, 21)) },
  "TS-403": { garment: tee(riverBoat), fabric: jersey() },
  "TR-501": { garment: trousers("chinos"), fabric: twill(), dye: WOODEN },
  "TR-502": { garment: trousers("jeans"), fabric: denim(), dye: RIVETED },
  "TR-503": { garment: trousers("tailored"), fabric: suiting(), dye: DARK_BUTTONS },
  "TR-504": { garment: trousers("pajama"), fabric: cotton() },
  "JK-601": { garment: truckerJacket(), fabric: denim(), dye: RIVETED },
  "JK-602": { garment: choreJacket(), fabric: twill(), dye: DARK_BUTTONS },
  "JK-603": { garment: koti(), fabric: suiting(weaves.pinDots), dye: GILDED },
  "SW-651": { garment: shawl(printedBorder), fabric: linen() },
  "KT-701": { garment: kurti("embroidered"), fabric: cotton() },
  "KT-702": { garment: kurti("bordered"), fabric: cotton(weaves.blockPrint) },
  "KT-703": {
    garment: kurti("bordered"),
    fabric: cotton(weaves.kantha),
    dye: { accent: "#b5483a" },
  },
  "KT-704": { garment: kurti("buttoned"), fabric: linen(), dye: WOODEN },
  "KT-705": { garment: kurti("buttoned"), fabric: cotton(weaves.leafPrint) },
  "SR-801": { garment: saree(jamdaniBorder), fabric: cotton(weaves.largeJamdani) },
  "SR-802": {
    garment: saree(templeBorder),
    fabric: cotton(weaves.stripes(22, 1.5)),
    dye: { accent: "#7c2430" },
  },
  "SR-803": { garment: saree(brocadeBorder), fabric: silk(weaves.buds), dye: GILDED },
  "SR-804": { garment: saree(templeBorder), fabric: cotton(weaves.buds) },
  "PZ-901": { garment: trousers("palazzo"), fabric: linen() },
};
