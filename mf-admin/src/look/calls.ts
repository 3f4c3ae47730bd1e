import {
  LOOK_SAMPLES_PATH,
  type LookSample,
  lookSampleSchema,
  PUBLISHED_LOOK_PATH,
  type PublishedLook,
  publishedLookSchema,
} from "@poshak/admin-contracts/look";
import * as z from "zod/mini";
import { adminCall } from "../kit/admin-call";

export const LOOK_PAGE = "/admin/storefront/look";

export function fetchSamples(accent: string): Promise<LookSample[]> {
  return adminCall({ path: LOOK_SAMPLES_PATH, query: { accent } }, z.array(lookSampleSchema));
}

export function fetchPublishedLook(): Promise<PublishedLook> {
  return adminCall({ path: PUBLISHED_LOOK_PATH }, publishedLookSchema);
}
