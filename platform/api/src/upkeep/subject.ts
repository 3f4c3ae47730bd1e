import {
  BACKUP_REMINDER,
  backupReminderSchema,
  WARNINGS,
  warningsSchema,
} from "@poshak/admin-contracts/safeguards";
import { courierWarnings } from "../couriers/account/describe-couriers";
import type { Subject } from "../kernel/context";
import { advertWarnings } from "../marketing/purchases/read-purchases";
import { smsWarning } from "../notices/sms/sms-warning";
import { readCashLimits } from "../shop/cash-limits";
import { findDoubts } from "../shop/find-doubts";
import { readSetting } from "../shop/read-settings";
import { deleteNote, readNotes, saveNote } from "./notes";
import { openingRoutes } from "./opening/opening-routes";
import { prunePhotos } from "./prune-photos";
import { pruneRows } from "./prune-rows";
import { readWarnings } from "./read-warnings";

const NO_CASH_LIMITS = {
  kind: "cash-limits",
  text: "Cash orders have no limit yet, so a few prank orders could hold all your stock.",
};

/** It ends with the first save of the promises, since a doubt may be wrong and cannot be dismissed. */
const OTHER_PROMISES = {
  kind: "promises",
  text: "One of your own texts seems to promise other times than the rest of the shop does.",
};

export const upkeepSubject: Subject = (app, context) => {
  const { db, jobs } = context;
  jobs.add({ name: "prune", everyMs: 60_000, work: () => pruneRows(context) });
  jobs.add({ name: "prune-photos", everyMs: 600_000, work: () => prunePhotos(context) });
  openingRoutes(app, context);

  app.get(
    WARNINGS,
    { schema: { summary: "What needs the owner's care", response: { 200: warningsSchema } } },
    async () => {
      const warnings = await readWarnings(context, context.machine);
      if (!(await readCashLimits(db))) warnings.push(NO_CASH_LIMITS);
      if (!(await readSetting(db, "promises")) && (await findDoubts(db)).length > 0)
        warnings.push(OTHER_PROMISES);
      warnings.push(...(await advertWarnings(context)));
      const sms = await smsWarning(context);
      if (sms) warnings.push({ kind: "sms", text: sms });
      warnings.push(...(await courierWarnings(context)));
      return warnings;
    },
  );

  const response = { 200: backupReminderSchema };
  app.get(
    BACKUP_REMINDER,
    { schema: { summary: "Whether the shop warns of missing backups", response } },
    async () => ({ on: !(await readNotes(db))["no-backup-reminder"] }),
  );

  app.put(
    BACKUP_REMINDER,
    {
      config: { ownerOnly: true },
      schema: { summary: "Turn that warning on or off", body: backupReminderSchema, response },
    },
    async ({ body }) => {
      if (body.on) await deleteNote(db, "no-backup-reminder");
      else await saveNote(db, "no-backup-reminder", context.now());
      return body;
    },
  );
};
