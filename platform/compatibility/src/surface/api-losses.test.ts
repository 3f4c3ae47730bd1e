import { expect, test } from "vitest";
import { apiLosses } from "./api-losses";

const PATH = "/orders/{id}";
const json = (schema) => ({ content: { "application/json": { schema } } });
const object = (properties, required = []) => ({ type: "object", properties, required });
const action = (name, fields = {}) =>
  object({ action: { type: "string", enum: [name] }, ...fields }, ["action"]);

/** A small document, with handles on the parts that a test changes. */
function sample() {
  const body = object({
    note: { anyOf: [{ type: "string", maxLength: 100 }, { type: "null" }] },
    lines: { type: "array", items: object({ quantity: { type: "number", minimum: 1 } }) },
    change: { oneOf: [action("confirm"), action("ship", { courier: { type: "string" } })] },
  });
  const reply = object(
    {
      total: { type: "number" },
      status: { type: "string", enum: ["Pending", "Shipped"] },
      lines: { anyOf: [{ type: "array", items: object({ sku: { type: "string" } }) }] },
      counts: { type: "object", additionalProperties: { type: "number" } },
    },
    ["total"],
  );
  const sort = {
    in: "query",
    name: "sort",
    schema: { type: "string", enum: ["new", "old"], default: "new" },
  };
  const id = { in: "path", name: "id", required: true, schema: { type: "integer" } };
  const call = { parameters: [id, sort], requestBody: json(body), responses: { 200: json(reply) } };
  const paths = { [PATH]: { post: call } };
  return { paths, call, id, sort, body, reply, sent: body.properties, got: reply.properties };
}

function lossesAfter(edit) {
  const today = sample();
  edit(today);
  return apiLosses(sample(), today);
}

const { assign } = Object;

test("a lost call is named", () => {
  expect(lossesAfter(({ paths }) => delete paths[PATH].post)).toEqual([`POST ${PATH} is gone`]);
});

test.each([
  ["query parameter sort is gone", ({ call }) => call.parameters.pop()],
  ["query parameter sort is now required", ({ sort }) => assign(sort, { required: true })],
  ['query parameter sort no longer accepts "old"', ({ sort }) => sort.schema.enum.pop()],
  [
    'query parameter sort has a new default: "old", was "new"',
    ({ sort }) => assign(sort.schema, { default: "old" }),
  ],
  [
    "query parameter sort has a new minLength: 4, was none",
    ({ sort }) => assign(sort.schema, { enum: undefined, minLength: 4 }),
  ],
  [
    "header parameter key is now required",
    ({ call }) => call.parameters.push({ in: "header", name: "key", required: true }),
  ],
  [
    "path parameter id has a new maximum: 9, was none",
    ({ id }) => assign(id.schema, { maximum: 9 }),
  ],
  ["body as application/json is gone", ({ call }) => delete call.requestBody],
  ["body is now required", ({ call }) => assign(call.requestBody, { required: true })],
  ["body.note is gone", ({ sent }) => delete sent.note],
  ["body.note is now required", ({ body }) => body.required.push("note")],
  ["body.note no longer accepts null", ({ sent }) => sent.note.anyOf.pop()],
  [
    "body.note has a new maxLength: 99, was 100",
    ({ sent }) => assign(sent.note.anyOf[0], { maxLength: 99 }),
  ],
  [
    'body.note has a new pattern: "^a", was none',
    ({ sent }) => assign(sent.note.anyOf[0], { pattern: "^a" }),
  ],
  ["body.note no longer accepts string", ({ sent }) => assign(sent.note.anyOf[0], { enum: ["a"] })],
  [
    "body.lines[].quantity has a new minimum: 2, was 1",
    ({ sent }) => assign(sent.lines.items.properties.quantity, { minimum: 2 }),
  ],
  [
    "body.lines[].quantity no longer accepts number",
    ({ sent }) => assign(sent.lines.items.properties.quantity, { type: "integer" }),
  ],
  [
    'body.change no longer accepts object with action "ship"',
    ({ sent }) => sent.change.oneOf.pop(),
  ],
  ["body.change.courier is gone", ({ sent }) => delete sent.change.oneOf[1].properties.courier],
  [
    "body no longer accepts unknown fields",
    ({ body }) => assign(body, { additionalProperties: false }),
  ],
  ["reply 200 as application/json is gone", ({ call }) => delete call.responses[200]],
  ["reply 200.total is gone", ({ got }) => delete got.total],
  ["reply 200.total may now be absent", ({ reply }) => reply.required.pop()],
  ["reply 200.total may now be string", ({ got }) => assign(got.total, { type: "string" })],
  ["reply 200.total may now be null", ({ got }) => assign(got.total, { type: ["number", "null"] })],
  ['reply 200.status is no longer "Shipped"', ({ got }) => got.status.enum.pop()],
  ["reply 200.lines[].sku is gone", ({ got }) => delete got.lines.anyOf[0].items.properties.sku],
  [
    "reply 200.counts.* may now be string",
    ({ got }) => assign(got.counts.additionalProperties, { type: "string" }),
  ],
])("a loss is named: %s", (loss, edit) => {
  expect(lossesAfter(edit)).toEqual([`POST ${PATH}: ${loss}`]);
});

test("additions, wider limits and a renamed placeholder lose nothing", () => {
  const losses = lossesAfter(({ paths, call, id, sort, sent, got, reply }) => {
    paths["/orders/{orderId}"] = { post: call, get: {} };
    delete paths[PATH];
    id.name = "orderId";
    call.parameters.push({ in: "query", name: "page" });
    sort.schema = { type: "string", maxLength: 3, pattern: "^[a-z]+$", default: "new" };
    sent.gift = { type: "boolean" };
    sent.note = { type: ["string", "null"], description: "For the courier" };
    sent.lines.items.properties.quantity.minimum = 0;
    sent.change.oneOf.unshift(action("hold"));
    got.total.type = "integer";
    got.status.enum.push("Lost");
    got.paid = { type: "number" };
    reply.required.push("paid", "status");
  });
  expect(losses).toEqual([]);
});
