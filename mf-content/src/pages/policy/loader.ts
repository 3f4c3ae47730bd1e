import { fetchOwnPolicy } from "poshak/shared/api/policy";
import { LOCALES, type Locale } from "poshak/shared/contracts/locale";
import { POLICIES, type Policy } from "poshak/shared/contracts/policy";
import { type LoaderArgs, notFound } from "poshak/shared/page/loader";
import { type Block, parsePolicy } from "../../policies/parse-policy";

const STANDARD_EFFECTIVE_DATE = "2025-10-12";
const STANDARD_TEXTS = {
  en: () => import("../../policies/standard-en"),
  bn: () => import("../../policies/standard-bn"),
};

interface PolicyText {
  language: Locale;
  effective: number | string;
  blocks: Block[];
}

export async function loader(args: LoaderArgs): Promise<PolicyText & { policy: Policy }> {
  const policy = POLICIES.find((known) => args.path.startsWith(`/${known}`));
  if (!policy) throw notFound();
  const own = args.shop.features.extras ? await ownText(args, policy) : undefined;
  return { policy, ...(own ?? (await standardText(args.locale, policy))) };
}

/** The owner's text in any language comes before the standard one, which may contradict it. */
async function ownText(
  { api, locale }: LoaderArgs,
  policy: Policy,
): Promise<PolicyText | undefined> {
  const texts = await Promise.all(
    LOCALES.map(async (language) => {
      const own = await fetchOwnPolicy(api, { policy, locale: language });
      return own ? [{ language, effective: own.updatedAt, blocks: parsePolicy(own.text) }] : [];
    }),
  );
  const written = texts.flat();
  return written.find(({ language }) => language === locale) ?? written[0];
}

async function standardText(language: Locale, policy: Policy): Promise<PolicyText> {
  const { default: texts } = await STANDARD_TEXTS[language]();
  return { language, effective: STANDARD_EFFECTIVE_DATE, blocks: parsePolicy(texts[policy]) };
}
