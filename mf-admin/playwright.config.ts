import { journeysConfig } from "poshak/qa/config";

export default journeysConfig("journeys", { build: "dist" });
