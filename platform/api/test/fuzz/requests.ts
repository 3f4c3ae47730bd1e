import fc from "fast-check";
import { type Hints, type Schema, valuesOf } from "./values";

export interface Operation {
  method: string;
  path: string;
  schema: Schema;
}

export function operationsOf(document: Schema): Operation[] {
  return Object.entries<Schema>(document.paths).flatMap(([path, methods]) =>
    Object.entries<Schema>(methods).map(([method, schema]) => ({
      method: method.toUpperCase(),
      path,
      schema,
    })),
  );
}

const part = (headers: string, content: string) =>
  `--x\r\nContent-Disposition: form-data; ${headers}\r\n\r\n${content}\r\n--x`;

/** For calls whose body the description leaves out: uploads, and providers' callbacks. */
const undescribedBody = fc.oneof(
  fc.constant({}),
  fc
    .record({
      type: fc.constantFrom(
        "application/json",
        "application/x-www-form-urlencoded",
        "multipart/form-data; boundary=x",
        "multipart/form-data",
        "text/plain",
        "image/png",
      ),
      payload: fc.oneof(
        fc.string({ unit: "binary" }),
        fc.json(),
        fc.constant("tran_id=1&tran_id=2&status=VALID&verify_key=__proto__&verify_sign=%00"),
      ),
    })
    .map(({ type, payload }) => ({ headers: { "content-type": type }, payload })),
  fc
    .record({
      field: fc.constantFrom('name="file"; filename="a.csv"', 'name="file"', 'name="options"'),
      content: fc.oneof(fc.string(), fc.constant("Name,Price,Menu\nFuzzed Tee,500,MEN")),
      ending: fc.constantFrom("--\r\n", "--\r\n", "\r\n", ""),
    })
    .map(({ field, content, ending }) => ({
      headers: { "content-type": "multipart/form-data; boundary=x" },
      payload: part(field, content) + ending,
    })),
);

function encode(value: unknown) {
  const text = typeof value === "object" ? JSON.stringify(value) : String(value);
  return encodeURIComponent(Buffer.from(text).toString());
}

/** Requests for one call, as options for `inject`: some plausible, some with a few odd values. */
export function requestsFor({ method, path, schema }: Operation, hints: Hints) {
  const requests = (wildness: number) => {
    const valuesFor = valuesOf(hints, wildness);
    const group = (place: string) => {
      const parameters = (schema.parameters ?? []).filter((one: Schema) => one.in === place);
      const properties = Object.fromEntries(
        parameters.map((one: Schema) => [one.name, one.schema]),
      );
      const required = parameters.flatMap((one: Schema) => (one.required ? [one.name] : []));
      return valuesFor({ type: "object", properties, required }, "").map((values) =>
        Object.entries(values as object).filter(([, value]) => value !== undefined),
      );
    };
    const json = schema.requestBody?.content?.["application/json"]?.schema;
    const described = valuesFor(json ?? {}, "").map((body) => ({
      headers: { "content-type": "application/json" },
      payload: JSON.stringify(body),
    }));
    const rest = method === "GET" ? fc.constant({}) : undescribedBody;
    const body: fc.Arbitrary<{ headers?: object; payload?: string }> = json ? described : rest;

    return fc
      .tuple(group("path"), group("query"), group("header"), body)
      .map(([params, query, headers, content]) => {
        const filled = params.reduce(
          (url, [name, one]) => url.replace(`{${name}}`, encode(one)),
          path,
        );
        const pairs = query.flatMap(([name, one]) =>
          [one].flat().map((v) => `${name}=${encode(v)}`),
        );
        const sent = Object.fromEntries(headers.map(([name, one]) => [name, encode(one)]));
        return {
          method: method as "GET",
          url: `${filled}?${pairs.join("&")}`,
          headers: { ...sent, ...content.headers },
          payload: content.payload,
        };
      });
  };
  return fc.oneof(...[0, 3, 12, 40].map(requests));
}
