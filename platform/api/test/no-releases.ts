import { notFound } from "../src/kernel/refusal";
import type { ReleaseKeeper } from "../src/kernel/release-keeper";

const noSuchPart = () => Promise.reject(notFound("The part"));

/** For an API with no gateway beside it. */
export const noReleases: ReleaseKeeper = {
  claims: async () => [],
  read: async () => [],
  fillersOf: async () => [],
  promote: noSuchPart,
  rollBack: noSuchPart,
};
