import type { Sharp } from "sharp";
import { dyeOf } from "../cloth/dyes";
import type { Camera, Piece } from "../garment";
import type { Look } from "../looks";
import { lightGarment } from "./light-garment";
import { paintGarment } from "./paint-garment";
import { photograph } from "./photograph";
import { viewportOf } from "./viewport";

interface Shot {
  look: Look;
  pieces: Piece[];
  camera: Camera;
  width: number;
  /** Decides how the cloth happens to fall. */
  seed: number;
}

/** Lights a garment once, and returns a function that photographs it in any colour. */
export async function setUpShot(shot: Shot): Promise<(colour: string) => Promise<Sharp>> {
  const { look, pieces, camera, width, seed } = shot;
  const lighting = await lightGarment(pieces, viewportOf(camera, width), look.fabric, seed);
  return (colour) => {
    const dye = { ...dyeOf(colour), ...look.dye };
    return photograph(paintGarment(pieces, dye, look.fabric.weave), lighting);
  };
}
