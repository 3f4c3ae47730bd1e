import * as z from "zod/mini";
import type { DocumentKind } from "./documents";
import { ownerLinkSchema } from "./owner-link";
import { NO_TEXT, ownerTextSchema } from "./owner-text";
import { endsAfterStart, scheduleShape } from "./schedule";

/** Three lines on a phone. Every page carries it. */
const MAX_LETTERS = 140;

const announcementSchema = z
  .object({
    text: ownerTextSchema(MAX_LETTERS),
    link: ownerLinkSchema,
    hidden: z.boolean(),
    ...scheduleShape,
  })
  .check(endsAfterStart);
export type Announcement = z.infer<typeof announcementSchema>;

export const NO_ANNOUNCEMENT: Announcement = {
  text: NO_TEXT,
  link: "",
  hidden: false,
  startsAt: null,
  endsAt: null,
};

export const announcementDocument: DocumentKind<Announcement> = {
  name: "announcement",
  schema: announcementSchema,
  label: () => "Announcement",
};
