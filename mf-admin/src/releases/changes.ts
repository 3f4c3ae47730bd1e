import {
  type NotedRelease,
  type PartReleases,
  RELEASES_PATH,
} from "@poshak/admin-contracts/releases";

/** A change that the screen offers, fixed as the owner saw it. */
export interface Change {
  label: string;
  question: string;
  /** What will happen to `subject`. */
  effect: string;
  subject: NotedRelease;
  lostRoutes: string[];
  done: string;
  path: string;
  state: string;
}

export function promotionOf({ name, state, canary }: PartReleases): Change | undefined {
  if (!canary) return undefined;
  return {
    label: "Promote",
    question: `Promote the canary of ${name}?`,
    effect: `This release goes from ${canary.percent}% of visitors to everyone.`,
    subject: canary,
    lostRoutes: [],
    done: `The canary of ${name} is live for everyone.`,
    path: `${RELEASES_PATH}/${name}/promote`,
    state,
  };
}

export function rollbackOf({ name, state, rollback }: PartReleases): Change | undefined {
  if (!rollback) return undefined;
  const wordings: Record<string, Partial<Change>> = {
    "end canary": {
      effect: "This canary ends, and its visitors get what everyone else has.",
      done: `The canary of ${name} has ended.`,
    },
    withdraw: {
      effect: `This release brought ${name} into the shop, so ${name} leaves it.`,
      done: `${name} has left the shop.`,
    },
    restore: {
      label: "Bring back",
      question: `Bring back ${name}?`,
      effect: "It returns to the shop with this release.",
      done: `${name} is back in the shop.`,
    },
  };
  return {
    label: "Roll back",
    question: `Roll back ${name}?`,
    effect: "Everyone returns to this earlier release.",
    subject: rollback,
    lostRoutes: rollback.lostRoutes,
    done: `${name} has been rolled back.`,
    path: `${RELEASES_PATH}/${name}/rollback`,
    state,
    ...wordings[rollback.action],
  };
}
