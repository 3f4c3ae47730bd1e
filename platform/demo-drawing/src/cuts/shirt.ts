import type { Garment, Piece } from "../garment";
import { assembleTop } from "../parts/assemble-top";
import { buttonRow } from "../parts/buttons";
import { bandCollar, pointCollar } from "../parts/collars";
import { patchPocket, placket } from "../parts/pockets";
import { cuffedSleeves, shortSleeves } from "../parts/sleeves";
import { backYoke } from "../parts/torso";
import { steps } from "../shapes";

interface ShirtStyle {
  collar?: "point" | "band";
  sleeves?: "long" | "short";
  pocket?: boolean;
}

export function shirt({
  collar = "point",
  sleeves = "long",
  pocket = true,
}: ShirtStyle = {}): Garment {
  const front: Piece[] = [
    { ...placket(112, 903), trim: buttonRow(steps(collar === "band" ? 150 : 176, 800, 118)) },
    ...(pocket ? [patchPocket(72, 262, 112, 132)] : []),
  ];
  return {
    whole: { x: 0, y: 395, height: 1200 },
    detail: { x: 50, y: 215, height: 500 },
    pieces: (side) =>
      assembleTop(side, {
        collar: collar === "band" ? bandCollar() : pointCollar(),
        sleeves: sleeves === "long" ? cuffedSleeves() : shortSleeves(),
        sideAndHem: "C228,480 220,620 234,812 C196,822 176,898 0,902",
        hemStitch: "M234,804 C192,814 172,890 0,894",
        length: 900,
        details: side === "front" ? front : [backYoke],
      }),
  };
}
