import { Refusal } from "@poshak/api/kernel/refusal";
import type { ReleaseKeeper } from "@poshak/api/kernel/release-keeper";
import type { ReleaseDesk } from "@poshak/gateway/deploy/release-desk";
import { ReleaseRefusal } from "@poshak/gateway/refusal";

/** Joins the back office's calls to the gateway, so that neither package knows the other. */
export function releaseKeeper(desk: ReleaseDesk): ReleaseKeeper {
  return {
    read: () => desk.read(),
    claims: () => desk.claims(),
    fillersOf: (slot) => desk.fillersOf(slot),
    promote: (request) => desk.promote(request).catch(refuse),
    rollBack: (request) => desk.rollBack(request).catch(refuse),
  };
}

function refuse(error: unknown): never {
  if (!(error instanceof ReleaseRefusal)) throw error;
  const problems = error.causes.map((message) => ({ message }));
  throw new Refusal(error.code, error.message, { status: error.statusCode, problems });
}
