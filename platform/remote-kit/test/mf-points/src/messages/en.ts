export default { reason: "Your order" };
