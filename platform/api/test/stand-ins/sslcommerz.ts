import { createHash, randomBytes } from "node:crypto";
import { serveOnLoopback } from "./loopback";

type Fields = Record<string, string>;
export type Outcome = "VALID" | "FAILED" | "CANCELLED";

const STORE = { id: "standin", password: "stand-in-pass@ssl" };

/** Required, and limited in bytes: the stricter reading. */
const START_LIMITS = {
  currency: 3,
  tran_id: 30,
  success_url: 255,
  fail_url: 255,
  cancel_url: 255,
  ipn_url: 255,
  cus_name: 50,
  cus_email: 50,
  cus_add1: 50,
  cus_city: 50,
  cus_country: 50,
  cus_postcode: 30,
  cus_phone: 20,
  shipping_method: 50,
  num_of_item: 10,
  product_name: 255,
  product_category: 50,
  product_profile: 100,
};
const RETURN_FIELD = { VALID: "success_url", FAILED: "fail_url", CANCELLED: "cancel_url" };

const md5 = (text: string) => createHash("md5").update(text).digest("hex");
const newId = () => randomBytes(10).toString("hex");

export function sign(fields: Fields, password = STORE.password): Fields {
  const signed = { ...fields, store_passwd: md5(password) };
  const pairs = Object.entries(signed).sort(([a], [b]) => (a < b ? -1 : 1));
  const verify_sign = md5(pairs.map((pair) => pair.join("=")).join("&"));
  return { ...fields, verify_key: Object.keys(fields).sort().join(","), verify_sign };
}

/** SSLCommerz's hosted checkout: the start call, the page, validation, queries and refunds. */
export async function startSslcommerz() {
  const sessions: Fields[] = [];
  const transactions: Fields[] = [];
  const refunds: Fields[] = [];

  /** To a browser, localhost is another site than a shop on 127.0.0.1. */
  const pageAt = (path: string): string => server.url.replace("127.0.0.1", "localhost") + path;

  function start(fields: Fields) {
    const failed = (failedreason: string) => ({ status: "FAILED", failedreason });
    for (const [name, limit] of Object.entries(START_LIMITS)) {
      if (!fields[name] || Buffer.byteLength(fields[name]) > limit)
        return failed(`Invalid ${name}`);
    }
    const amount = /^\d+\.\d\d$/.test(fields.total_amount!) ? Number(fields.total_amount) : 0;
    if (amount < 10 || amount > 500_000) return failed("Invalid total_amount");
    if (sessions.some(({ tran_id }) => tran_id === fields.tran_id)) return failed("Used tran_id");
    const sessionkey = newId();
    const page = pageAt(`/pay/${sessionkey}`);
    sessions.push({ ...fields, page });
    return { status: "SUCCESS", failedreason: "", sessionkey, GatewayPageURL: page };
  }

  /** The shopper ends a session. Gives the signed message, and where the browser would post it. */
  function finish(page: string, status: Outcome, changes: Fields = {}) {
    const session = sessions.find((one) => one.page === page)!;
    const transaction = {
      status,
      tran_id: session.tran_id!,
      val_id: status === "VALID" ? newId() : "",
      bank_tran_id: newId(),
      amount: session.total_amount!,
      store_amount: (Number(session.total_amount) * 0.975).toFixed(2),
      currency: "BDT",
      currency_type: session.currency!,
      currency_amount: session.total_amount!,
      card_type: "BKASH-BKash",
      card_no: "017XXXXX678",
      risk_level: "0",
      value_b: "",
      ...changes,
    };
    transactions.push(transaction);
    return { message: sign(transaction), returnUrl: session[RETURN_FIELD[status]]! };
  }

  function validate({ val_id }: Fields) {
    const found = transactions.find((one) => val_id && one.val_id === val_id);
    if (!found) return { status: "INVALID_TRANSACTION" };
    const reply = { ...found };
    found.status = "VALIDATED";
    return reply;
  }

  function refund(fields: Fields) {
    const failed = (errorReason: string) => ({ status: "failed", errorReason });
    const { bank_tran_id, refund_trans_id: id, refund_amount, refund_remarks: remarks } = fields;
    if (!id || id.length > 30) return failed("Invalid refund_trans_id");
    if (!remarks || Buffer.byteLength(remarks) > 255) return failed("Invalid refund_remarks");
    const repeat = refunds.find((one) => one.refund_trans_id === id);
    if (repeat) return { status: "processing", refund_ref_id: repeat.refund_ref_id };
    const paid = transactions.find((one) => one.bank_tran_id === bank_tran_id)?.amount ?? 0;
    const left = refunds
      .filter((one) => one.bank_tran_id === bank_tran_id && one.status !== "cancelled")
      .reduce((sum, one) => sum - Number(one.refund_amount), Number(paid));
    if (Number(refund_amount) > left) return failed("Invalid refund amount");
    const refund_ref_id = newId();
    refunds.push({ ...fields, refund_ref_id, status: "processing" });
    return { status: "success", refund_ref_id };
  }

  function manage(fields: Fields) {
    if (fields.bank_tran_id) return refund(fields);
    if (fields.refund_ref_id) {
      return { status: refunds.find((one) => one.refund_ref_id === fields.refund_ref_id)?.status };
    }
    const element = transactions.filter((one) => one.tran_id === fields.tran_id);
    return { no_of_trans_found: element.length, ...(element.length ? { element } : {}) };
  }

  function hostedPage(page: string, outcome: Outcome | undefined) {
    const html = (body: string) =>
      new Response(`<!doctype html><link rel="icon" href="data:,">${body}`, {
        headers: { "content-type": "text/html" },
      });
    if (!outcome) {
      const amount = sessions.find((one) => one.page === page)?.total_amount;
      const buttons = Object.keys(RETURN_FIELD).map(
        (name) => `<button name="outcome" value="${name}">${name}</button>`,
      );
      return html(`<h1>BDT ${amount}</h1><form method="post">${buttons.join("")}</form>`);
    }
    const { message, returnUrl } = finish(page, outcome);
    const inputs = Object.entries(message).map(
      ([name, value]) => `<input name="${name}" value="${value}">`,
    );
    const form = `<form method="post" action="${returnUrl}">${inputs.join("")}</form>`;
    return html(`${form}<script>document.forms[0].submit()</script>`);
  }

  const server = await serveOnLoopback(({ method, path, fields }): Response => {
    if (path.startsWith("/pay/")) return hostedPage(pageAt(path), fields.outcome as Outcome);
    if (fields.store_id !== STORE.id || fields.store_passwd !== STORE.password) {
      return Response.json({ status: "FAILED", APIConnect: "FAILED", failedreason: "Bad store" });
    }
    const call = `${method} ${path}`;
    if (call === "POST /gwprocess/v4/api.php") return Response.json(start(fields));
    if (call === "GET /validator/api/validationserverAPI.php")
      return Response.json(validate(fields));
    if (call === "GET /validator/api/merchantTransIDvalidationAPI.php") {
      return Response.json({ APIConnect: "DONE", ...manage(fields) });
    }
    return new Response("Not found", { status: 404 });
  });

  const settings = {
    SSLCOMMERZ_STORE_ID: STORE.id,
    SSLCOMMERZ_STORE_PASSWORD: STORE.password,
    SSLCOMMERZ_URL: server.url,
  };
  return Object.assign(server, { settings, sessions, transactions, refunds, finish });
}
