import type { Subject } from "../kernel/context";
import { removeDemo } from "./remove-demo";
import { serveDemoClip } from "./serve-demo-clip";

export const demoSubject: Subject = (app, context) => {
  serveDemoClip(app, context);

  app.delete(
    "/api/v1/admin/demo-data",
    { config: { ownerOnly: true }, schema: { summary: "Remove the demo data" } },
    async (_request, reply) => reply.code(204).send(await removeDemo(context.db)),
  );
};
