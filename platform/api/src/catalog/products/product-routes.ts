import {
  adminProductSchema,
  newProductSchema,
  productChangeSchema,
  productQuerySchema,
  productRowsSchema,
  statusChangeSchema,
  stockAdjustmentSchema,
} from "@poshak/admin-contracts/products";
import { changeOnce } from "../../kernel/change-once";
import type { Subject } from "../../kernel/context";
import { idParams } from "../../kernel/id-params";
import { adjustStock } from "./adjust-stock";
import { changeProduct, setStatus } from "./change-product";
import { listProducts } from "./list-products";
import { readProduct } from "./read-product";
import { saveProduct } from "./save-product";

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
        body: newProductSchema,
        response: { 201: adminProductSchema },
      },
    },
    async (request, reply) => {
      const cause = { reason: "adjustment", actor: request.staff.email } as const;
      const id = await changeOnce(db, request, async (trx) => {
        return (await saveProduct({ db: trx, now }, request.body, cause)).id;
      });
      return reply.code(201).send(await readProduct(db, id));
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
    ({ params }) => readProduct(db, params.id),
  );

  app.put(
    "/api/v1/admin/products/:id",
    { schema: { summary: "Change a product", body: productChangeSchema, ...oneProduct } },
    async ({ params: { id }, body, staff }) => {
      await changeProduct(context, { ...body, id }, staff.email);
      return readProduct(db, id);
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
      return readProduct(db, id);
    },
  );
};
