import { journeysConfig } from "../../src/config";

const config = journeysConfig("../../journeys");
const { launchOptions } = config.use!;
const loopbackOnly = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

export default {
  ...config,
  testMatch: "anywhere.spec.ts",
  use: {
    ...config.use,
    trace: "off",
    launchOptions: { ...launchOptions, args: [...launchOptions!.args!, loopbackOnly] },
  },
};
