import type { Frames } from "../src/kernel/context";

/** The gateway's part in a preview, with no signature. */
export const testFrames: Frames = {
  admit: (reply, holder) => void reply.header("x-test-pass", holder),
  askedBy({ headers }) {
    const view = headers["x-test-view"] as string | undefined;
    return view ? { view, holder: headers["x-test-pass"] as string | undefined } : undefined;
  },
};
