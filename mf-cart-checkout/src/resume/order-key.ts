import { followOrdersElsewhere } from "../payment/follow-orders";

export default followOrdersElsewhere;
