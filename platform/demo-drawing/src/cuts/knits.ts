import type { Garment, Ornament, Piece } from "../garment";
import { assembleTop } from "../parts/assemble-top";
import { buttonRow } from "../parts/buttons";
import { COLLAR_EDGE, crewNeck, pointCollar } from "../parts/collars";
import { placket } from "../parts/pockets";
import { SHORT_SLEEVE_HEM, shortSleeves } from "../parts/sleeves";
import { dot, line, place, shape } from "../shapes";

const CAMERAS = {
  whole: { x: 0, y: 360, height: 1140 },
  detail: { x: 40, y: 220, height: 520 },
};

const BODY = {
  sideAndHem: "C230,480 226,640 236,822 Q120,840 0,838",
  hemStitch: "M236,800 Q120,818 0,816 M236,805 Q120,823 0,821",
  length: 835,
};

export const riverBoat: Ornament = ({ accent }) => {
  const sail = shape("M-8,22 C4,-10 2,-44 -12,-72 L42,-58 C58,-30 56,0 44,24 Z", accent);
  const hull = shape("M-88,16 Q-10,56 92,12 Q56,60 0,60 Q-56,58 -88,16 Z", accent);
  const mast = line("M14,-78 L16,40", accent, 2.5);
  const water = line("M-96,72 L70,72 M-56,85 L92,85 M-34,98 L40,98", accent, 3, "44 9 18 7");
  return place(dot(-30, -22, 50, "#b9482d") + sail + mast + hull + water, 0, 315);
};

export function tee(print?: Ornament): Garment {
  return {
    ...CAMERAS,
    pieces: (side) =>
      assembleTop(side, {
        ...BODY,
        collar: crewNeck(),
        sleeves: shortSleeves(),
        body: { print: side === "front" ? print : undefined },
        details: [],
      }),
  };
}

export function polo({ tipped = false } = {}): Garment {
  const tipping = (path: string): Ornament | undefined =>
    tipped ? ({ accent }) => line(path, accent, 4) : undefined;
  const front: Piece = { ...placket(112, 290, 19), fill: "plain", trim: buttonRow([168, 236]) };
  return {
    ...CAMERAS,
    pieces: (side) =>
      assembleTop(side, {
        ...BODY,
        collar: pointCollar({ fill: "plain", stitches: [], print: tipping(COLLAR_EDGE) }),
        sleeves: shortSleeves({ print: tipping(SHORT_SLEEVE_HEM) }),
        details: side === "front" ? [front] : [],
      }),
  };
}
