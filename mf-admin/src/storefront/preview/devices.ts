import type { CSSProperties } from "react";
import type { Size } from "./use-size";

export type Device = "phone" | "desktop";

const PHONE_WIDTH = 390;
const DESKTOP_WIDTH = 1280;

/** The frame has the device's real width, and is scaled down where the screen has less. */
export function frameStyle(device: Device, room: Size): CSSProperties {
  const width =
    device === "phone" ? Math.min(PHONE_WIDTH, room.width) : Math.max(DESKTOP_WIDTH, room.width);
  const scale = Math.min(1, room.width / width);
  return { width, height: room.height / scale, transform: `translateX(-50%) scale(${scale})` };
}
