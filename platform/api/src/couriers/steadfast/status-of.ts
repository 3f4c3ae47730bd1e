import * as z from "zod/mini";
import type { ServiceReply } from "../../outbox/errands/call-service";

const bodySchema = z.object({ status: z.number() });

/** A refusal may come as HTTP 200, with its real status in the body. */
export function statusOf({ status, json }: ServiceReply): number | undefined {
  return status === 200 ? bodySchema.safeParse(json).data?.status : status;
}
