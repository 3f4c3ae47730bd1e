import { fetchStandardPage, type ShownText } from "poshak/shared/api/own-page";
import { fetchOwnPolicy } from "poshak/shared/api/policy";
import { LOCALES, type Locale } from "poshak/shared/contracts/locale";
import { fromPlainText } from "poshak/shared/contracts/page-text";
import { POLICIES, type Policy } from "poshak/shared/contracts/policy";
import { promisesOf } from "poshak/shared/contracts/promises";
import { type LoaderArgs, notFound } from "poshak/shared/page/loader";
import { standardPolicies } from "poshak/shared/text/standard-policies";

const STANDARD_EFFECTIVE_DATE = "2025-10-12";

interface PolicyText {
  text: ShownText;
  /** A draft has none. */
  effective?: number | string | undefined;
}

export async function loader(args: LoaderArgs): Promise<PolicyText & { policy: Policy }> {
  const policy = POLICIES.find((known) => args.path.startsWith(`/${known}`));
  if (!policy) throw notFound();
  const own = args.shop.features.extras ? await ownText(args, policy) : undefined;
  return { policy, ...(own ?? (await standardText(args, policy))) };
}

async function ownText(args: LoaderArgs, policy: Policy): Promise<PolicyText | undefined> {
  const page = await fetchStandardPage(args.api, policy, args.locale);
  if (!page) return ownPlainText(args, policy);
  return page.text ? { text: page.text, effective: page.effective } : undefined;
}

/** All that an API of release 420050b has. Any language comes before the standard text. */
async function ownPlainText(
  { api, locale }: LoaderArgs,
  policy: Policy,
): Promise<PolicyText | undefined> {
  for (const language of new Set([locale, ...LOCALES])) {
    const own = await fetchOwnPolicy(api, { policy, locale: language });
    if (own) return { text: shown(own.text, language), effective: own.updatedAt };
  }
  return undefined;
}

async function standardText({ locale, shop }: LoaderArgs, policy: Policy): Promise<PolicyText> {
  const text = (await standardPolicies(promisesOf(shop), locale))[policy];
  const isReworded = text !== (await standardPolicies(promisesOf({}), locale))[policy];
  const effective = (isReworded && shop.promises?.since) || STANDARD_EFFECTIVE_DATE;
  return { text: shown(text, locale), effective };
}

function shown(plain: string, language: Locale): ShownText {
  const blocks = fromPlainText(plain);
  const [opening] = blocks.flatMap((block) => (block.kind === "paragraph" ? block.spans : []));
  return { language, blocks, description: opening?.text ?? "" };
}
