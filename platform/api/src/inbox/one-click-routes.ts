import { LOCALES, localePrefix } from "poshak/shared/contracts/locale";
import { newsletterTokenSchema } from "poshak/shared/contracts/newsletter";
import * as z from "zod/mini";
import type { ApiApp, ApiContext } from "../kernel/context";
import { answerNewsletter } from "./answer-newsletter";
import { newsletterPath, ONE_CLICK_PATH } from "./subscription-letter";

const FORMS = ["application/x-www-form-urlencoded", "multipart/form-data"];
const querystring = z.extend(newsletterTokenSchema, { locale: z.enum(LOCALES) });

/** RFC 8058. Give it a scope of its own, since it takes forms, which other calls must not. */
export function oneClickRoutes(app: ApiApp, context: ApiContext): void {
  // The form is always the same, so the address says all there is to know.
  app.addContentTypeParser(FORMS, { parseAs: "buffer" }, (_request, _body, done) => done(null));

  app.post(
    ONE_CLICK_PATH,
    { bodyLimit: 4096, schema: { summary: "End a subscription from a mail program", querystring } },
    async ({ query }, reply) => {
      await answerNewsletter(context, "unsubscribe", query.token);
      return reply.code(200).send();
    },
  );

  // Virus scanners open every link, so opening this one changes nothing.
  app.get(
    ONE_CLICK_PATH,
    { schema: { summary: "Lead a browser to the page that ends a subscription", querystring } },
    ({ query: { token, locale } }, reply) => {
      const page = newsletterPath("unsubscribe", token);
      return reply.redirect(localePrefix(locale) + page, 303);
    },
  );
}
