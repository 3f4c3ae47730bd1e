import type { Subject } from "../kernel/context";
import type { Sender } from "./context";
import { mailRoutes } from "./mail-routes";
import { queueDigest } from "./queue-digest";
import { addSendingJobs } from "./sending-jobs";

export function outboxSubject(sender: Sender): Subject {
  return (app, apiContext) => {
    const context = { ...apiContext, sender };
    mailRoutes(app, context);
    addSendingJobs(context);
    context.jobs.add({ name: "queue-digest", everyMs: 60_000, work: () => queueDigest(context) });
  };
}
