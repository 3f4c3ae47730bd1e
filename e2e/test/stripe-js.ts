import type { BrowserContext } from "@playwright/test";

/** Answers the request for Stripe.js in the browser itself. Gives the billing details it is sent. */
export async function standInForStripeJs(
  context: BrowserContext,
  confirm: (clientSecret: string, card: string) => object,
) {
  const seen = { loads: 0, billing: [] as object[] };
  await context.exposeFunction("confirmAtStripe", (secret: string, method: any) => {
    seen.billing.push(method.billing_details);
    return confirm(secret, method.number);
  });
  await context.route("https://js.stripe.com/**", (route) => {
    seen.loads += 1;
    return route.fulfill({ contentType: "text/javascript", body: `(${stripeJs})()` });
  });
  return seen;
}

/** Runs in the page. Each element is a plain input, where the real one is a frame. */
function stripeJs() {
  const page = window as any;
  const mounted = new Map<string, any>();
  const methods = new Map<string, object>();

  function create(type: string) {
    const input = document.createElement("input");
    input.setAttribute("aria-label", type);
    input.style.cssText = "width:100%;border:0";
    const ignore = () => element;
    const element: any = {
      input,
      mount: (parent: Element) => parent.append(input),
      destroy: () => input.remove(),
      on: ignore,
      off: ignore,
      once: ignore,
      update: ignore,
    };
    mounted.set(type, element);
    return element;
  }

  page.Stripe = (key: string) => {
    if (!key.startsWith("pk_")) throw new Error("Stripe.js takes a publishable key.");
    return {
      elements: () => ({
        create,
        update() {},
        getElement: (kind: any) => mounted.get(kind.__elementType),
      }),
      createToken() {},
      async createPaymentMethod({ card, billing_details }: any) {
        const filled = ["cardNumber", "cardExpiry", "cardCvc"].every(
          (type) => mounted.get(type).input.value,
        );
        if (!filled) return { error: { message: "Your card number is incomplete." } };
        const id = `pm_${methods.size}`;
        methods.set(id, { number: card.input.value, billing_details });
        return { paymentMethod: { id } };
      },
      confirmCardPayment: (secret: string, { payment_method }: any) =>
        page.confirmAtStripe(secret, methods.get(payment_method)),
    };
  };
}
