import { printedBorder } from "../cloth/borders";
import { embroidered, flower, leaf, sprig, vine } from "../cloth/motifs";
import type { Fold, Garment, Ornament, Piece, Side } from "../garment";
import { buttonRow } from "../parts/buttons";
import { hanger, hook } from "../parts/hangers";
import { placket } from "../parts/pockets";
import { both, bothFolds, flipped, line, pair, place, repeat, steps } from "../shapes";

type Finish = "embroidered" | "bordered" | "buttoned";

const NOTCHED_NECK = "M0,232 L17,146 C58,136 84,96 86,46";
const ROUND_NECK = "M0,148 C54,148 84,100 86,46";
const BACK_NECK = "M0,72 C40,72 70,62 86,46";
const SHOULDER = "C126,62 168,78 200,100";

const SKIRT_FOLDS: Fold[] = bothFolds([
  [196, 310, 110, 400, 9, 5, 10],
  [170, 130, 130, 560, 15, 7, 8],
  [140, 420, 270, 1700, 21, 22, -8],
  [84, 400, 150, 1750, 21, 20, 0],
  [26, 480, 44, 1700, 18, 15, 0],
]);

const yoke: Ornament = ({ accent }) =>
  embroidered((colour) => {
    const garland = repeat(steps(8, 72, 16), (angle) => {
      const spray = place(flower(colour), 0, -126, 0, 1.05) + place(leaf(colour), 0, -143, 0, 1.1);
      return place(spray, 0, 44, 98 + angle * 0.86);
    });
    const half =
      garland +
      place(vine(150, colour), 32, 214, 94) +
      line("M0,250 L24,154 C66,142 92,100 94,48", colour, 2.6, "2.6 2.6") +
      line("M178,84 C170,170 120,226 62,236 L50,372 L0,420", colour, 2);
    return (
      half + flipped(half) + place(sprig(colour), 0, 466, 180, 1.2) + place(flower(colour), 0, 386)
    );
  }, accent);

export function kurti(finish: Finish): Garment {
  const lining: Piece = { outline: both(`${BACK_NECK} L130,90 L60,260 L0,260 Z`), dimmed: 0.28 };
  const buttons: Piece = { ...placket(147, 400, 14), trim: buttonRow(steps(176, 380, 48), 7) };
  return {
    whole: { x: 0, y: 530, height: 1450 },
    detail: { x: 20, y: 255, height: 600 },
    pieces: (side) => [
      ...(side === "front" ? [lining, hook, hanger] : [hook, hanger]),
      ...pair(sleeve(finish)),
      body(finish, side),
      ...(side === "front" && finish === "buttoned" ? [buttons] : []),
    ],
  };
}

function hemOf(finish: Finish, length: number): Ornament {
  return (dye) => {
    if (finish === "bordered") return printedBorder(length, dye);
    if (finish === "buttoned") return "";
    return place(
      embroidered((colour) => vine(length, colour), dye.accent),
      0,
      -42,
    );
  };
}

function sleeve(finish: Finish): Piece {
  const hem = "M222,622 Q280,622 334,600";
  return {
    outline: `M200,100 C240,120 256,190 270,270 C290,380 316,500 337,614 Q284,638 228,638
      C214,530 196,420 170,320 L170,110 Z`,
    continues: "M202,101 L110,60 L110,300 L196,330 Z",
    grain: -11,
    roundness: 18,
    folds: [
      [218, 130, 244, 500, 11, 9, 4],
      [200, 330, 290, 440, 8, 5, -10],
      [256, 380, 296, 800, 11, 10, 4],
    ],
    seams: [hem],
    stitches: [hem],
    print: (dye) => place(hemOf(finish, 150)(dye), 214, 640, -12),
  };
}

function body(finish: Finish, side: Side): Piece {
  const frontNeck = finish === "buttoned" ? ROUND_NECK : NOTCHED_NECK;
  const neck = side === "front" ? frontNeck : BACK_NECK;
  const armhole = both("M194,96 C184,170 180,250 192,320");
  return {
    outline: both(`${neck} ${SHOULDER} C190,170 186,250 198,318 C196,400 176,450 180,520
      C190,680 256,920 300,1160 Q150,1186 0,1184 Z`),
    continues: both(`M0,46 L86,46 ${SHOULDER} C240,120 256,190 268,260 L198,350 L0,350 Z`),
    roundness: 28,
    lift: 10,
    folds: SKIRT_FOLDS,
    seams: [armhole, both(neck)],
    stitches: [armhole],
    print: (dye) => {
      const piping = line(both(neck), finish === "buttoned" ? dye.cloth : dye.accent, 9);
      const hem = place(hemOf(finish, 330)(dye), 0, 1180, -3.5);
      const stitched = finish === "embroidered" && side === "front" ? yoke(dye) : "";
      return piping + hem + flipped(hem) + stitched;
    },
  };
}
