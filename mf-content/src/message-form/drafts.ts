import { createDraft } from "poshak/shared/forms/draft";

const blank = { name: "", email: "", message: "" };

export const drafts = { contact: createDraft("contact", blank), help: createDraft("help", blank) };
