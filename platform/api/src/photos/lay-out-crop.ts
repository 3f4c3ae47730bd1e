import { type Crop, FRAME } from "@poshak/admin-contracts/photo-crop";
import { PHOTO_ASPECT } from "poshak/shared/contracts/photos";
import type { Region } from "sharp";
import { MASTER } from "./renditions";

export interface Size {
  width: number;
  height: number;
}

export interface Layout {
  /** The master file: 4:5, and never enlarged. */
  frame: Size;
  /** The part of the picture that shows, in its own pixels. */
  from: Region;
  /** Where that part lies in the frame. The rest is margin. */
  to: Region;
}

/** Whole, a picture is centred in the least 4:5 frame that holds it. Null if the crop misses it. */
export function layOutCrop(picture: Size, crop: Crop): Layout | null {
  const wholeWidth = Math.max(picture.width, picture.height * PHOTO_ASPECT);
  const width = Math.max(1, Math.floor(Math.min(MASTER.width, (wholeWidth * crop.size) / FRAME)));
  const frame = { width, height: Math.round(width / PHOTO_ASPECT) };

  function along(length: number, whole: number, framed: number, offset: number): Span[] {
    const start = (whole * offset) / FRAME - (whole - length) / 2;
    const cropped = (whole * crop.size) / FRAME;
    const [first, last] = [Math.max(0, start), Math.min(length, start + cropped)];
    if (last <= first) return [];
    const inFrame = (at: number): number => ((at - start) * framed) / cropped;
    return [wholePixels(first, last, length), wholePixels(inFrame(first), inFrame(last), framed)];
  }
  const [fromX, toX] = along(picture.width, wholeWidth, frame.width, crop.left);
  const [fromY, toY] = along(picture.height, wholeWidth / PHOTO_ASPECT, frame.height, crop.top);
  if (!fromX || !toX || !fromY || !toY) return null;
  return { frame, from: region(fromX, fromY), to: region(toX, toY) };
}

/** The size of the largest crop that shows no margin. */
export function fillSize({ width, height }: Size): number {
  const shape = width / height / PHOTO_ASPECT;
  return Math.floor(FRAME * Math.min(shape, 1 / shape));
}

type Span = [start: number, length: number];

function wholePixels(first: number, last: number, limit: number): Span {
  const start = Math.min(Math.round(first), limit - 1);
  return [start, Math.max(1, Math.min(Math.round(last), limit) - start)];
}

function region([left, width]: Span, [top, height]: Span): Region {
  return { left, top, width, height };
}
