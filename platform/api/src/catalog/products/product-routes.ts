import {
  addedProductSchema,
  adminProductSchema,
  productChangeSchema,
  productQuerySchema,
  productRowsSchema,
  statusChangeSchema,
  stockAdjustmentSchema,
} from "@poshak/admin-contracts/products";
import { changeOnce } from "../../kernel/change-once";
import type { Subject } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { costAccess } from "../../staff/cost-access";
import { adjustStock } from "./adjust-stock";
import { changeProduct, setStatus } from "./change-product";
import { withCostsOf, withoutCosts } from "./costs";
import { listProducts } from "./list-products";
import { readProduct } from "./read-product";
import { saveProduct } from "./save-product";
import { loadStoredProducts } from "./stored-products";

const oneProduct = { params: idParams, response: { 200: adminProductSchema } };

export const productRoutes: Subject = (app, context) => {
  const { db, now } = context;

  app.get(
    "/api/v1/admin/products",
    {
      schema: {
        summary: "Find products",
        querystring: productQuerySchema,
        response: { 200: productRowsSchema },
      },
    },
    ({ query }) => listProducts(db, query),
  );

  app.post(
    "/api/v1/admin/products",
    {
      schema: {
        summary: "Add a product",
        body: addedProductSchema,
        response: { 201: adminProductSchema },
      },
    },
    async (request, reply) => {
      const { body, staff } = request;
      const cause = { reason: "adjustment", actor: staff.email } as const;
      const { copyOf, ...sent } = costAccess(staff).withCosts ? body : withoutCosts(body);
      const id = await changeOnce(db, request, async (trx) => {
        const original = copyOf && (await loadStoredProducts(trx, [copyOf])).get(copyOf);
        const draft = original ? withCostsOf(original, sent) : sent;
        return (await saveProduct({ db: trx, now }, draft, cause)).id;
      });
      return reply.code(201).send(await readProduct(db, id, costAccess(staff)));
    },
  );

  app.patch(
    "/api/v1/admin/products",
    { schema: { summary: "Publish, hide or archive products", body: statusChangeSchema } },
    async ({ body }, reply) => reply.code(204).send(await setStatus(db, body.ids, body.status)),
  );

  app.get(
    "/api/v1/admin/products/:id",
    { schema: { summary: "A product", ...oneProduct } },
    ({ params, staff }) => readProduct(db, params.id, costAccess(staff)),
  );

  app.put(
    "/api/v1/admin/products/:id",
    { schema: { summary: "Change a product", body: productChangeSchema, ...oneProduct } },
    async ({ params: { id }, body, staff }) => {
      const access = costAccess(staff);
      const change = access.withCosts
        ? body
        : { ...withoutCosts(body), base: body.base && withoutCosts(body.base) };
      await changeProduct(context, { ...change, id }, staff.email);
      return readProduct(db, id, access);
    },
  );

  app.post(
    "/api/v1/admin/products/:id/stock-movements",
    {
      schema: {
        summary: "Add or take stock",
        body: stockAdjustmentSchema,
        ...oneProduct,
      },
    },
    async (request) => {
      const { params, body, staff } = request;
      const id = await changeOnce(db, request, async (trx) => {
        await adjustStock(
          trx,
          { ...body, productId: params.id },
          { actor: staff.email, at: now() },
        );
        return params.id;
      });
      return readProduct(db, id, costAccess(staff));
    },
  );
};
