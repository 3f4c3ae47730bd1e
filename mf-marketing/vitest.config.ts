import { testsConfig } from "poshak/remote-kit/testing/config";

export default testsConfig();
