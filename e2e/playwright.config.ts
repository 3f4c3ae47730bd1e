import { journeysConfig } from "./src/config";

export default journeysConfig("journeys");
