import type { PresetId } from "@poshak/admin-contracts/look";
import type { Preset } from "./preset";
import { classic } from "./presets/classic";
import { handloom } from "./presets/handloom";
import { heritage } from "./presets/heritage";
import { playful } from "./presets/playful";
import { street } from "./presets/street";

export const PRESETS: Record<PresetId, Preset> = { classic, playful, heritage, street, handloom };
