export const PROMISE_NAMES = {
  "{deliveryPromise}": "The sentence on delivery times",
  "{returnPromise}": "The sentence on returns",
  "{freeDeliveryPromise}": "The sentence on free delivery",
  "{dhakaDays}": "Days to deliver inside Dhaka",
  "{outsideDays}": "Days to deliver outside Dhaka",
  "{returnDays}": "Days to return",
  "{freeDeliveryFrom}": "Amount for free delivery",
};
