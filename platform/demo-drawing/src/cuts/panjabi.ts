import { embroidered, flower, leaf, vine } from "../cloth/motifs";
import type { Garment, Ornament, Piece } from "../garment";
import { assembleTop } from "../parts/assemble-top";
import { buttonRow } from "../parts/buttons";
import { bandCollar } from "../parts/collars";
import { placket } from "../parts/pockets";
import { openSleeves } from "../parts/sleeves";
import { backYoke } from "../parts/torso";
import { both, flipped, line, place, repeat, steps } from "../shapes";

const aroundPlacket: Ornament = ({ accent }) =>
  embroidered((colour) => {
    const half =
      place(vine(330, colour), 38, 124, 90) +
      line("M21,112 L21,462 L0,480", colour, 1.6) +
      line("M57,100 L57,470 L0,528", colour, 2.4, "2.4 3");
    const drop = repeat([-48, 0, 48], (angle) => place(leaf(colour), 0, 533, 180 + angle, 1.1));
    return half + flipped(half) + place(flower(colour), 0, 498, 0, 1.1) + drop;
  }, accent);

const onCollar: Ornament = ({ accent }) =>
  embroidered((colour) => line("M8,96 C42,92 70,64 75,20", colour, 9, "2 3.5"), accent);

const onCuff: Ornament = ({ accent }) => embroidered((colour) => vine(150, colour), accent);

/** The other panel, seen through the side slits. */
const BEHIND: Piece = {
  outline: both("M0,840 L240,840 L266,1222 Q130,1236 0,1236 Z"),
  roundness: 8,
  dimmed: 0.2,
};

export function panjabi({ embroidery = false } = {}): Garment {
  const front: Piece = { ...placket(110, 456), trim: buttonRow(steps(146, 420, 86), 7.5) };
  return {
    whole: { x: 0, y: 565, height: 1520 },
    detail: { x: 20, y: 270, height: 640 },
    pieces: (side) => [
      BEHIND,
      ...assembleTop(side, {
        collar: bandCollar({ print: embroidery ? onCollar : undefined }),
        sleeves: openSleeves(embroidery ? onCuff : undefined),
        sideAndHem: "C230,500 232,700 243,860 C243,990 246,1120 250,1236 Q130,1252 0,1250",
        hemStitch: "M243,856 L232,860 C232,990 235,1120 238,1216 Q130,1230 0,1228",
        length: 1250,
        body: { print: embroidery && side === "front" ? aroundPlacket : undefined },
        details: [side === "front" ? front : backYoke],
      }),
    ],
  };
}
