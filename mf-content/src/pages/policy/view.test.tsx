import { screen } from "@testing-library/react";
import { failCalls, ownerApi } from "poshak/remote-kit/testing/calls";
import { renderPage } from "poshak/remote-kit/testing/render";
import { describe, expect, test } from "vitest";
import bn from "../../messages/bn";
import en from "../../messages/en";

// No other test reads this policy, so the shop can be shared.
async function writePrivacyPolicy() {
  const body = { text: "# <i>Ours</i>" };
  await ownerApi({ method: "PUT", path: "/api/v1/admin/policies/privacy-policy/en", body });
}

describe.each([
  { locale: "en", t: en, standard: "Bangladeshi taka" },
  { locale: "bn", t: bn, standard: "বাংলাদেশি টাকায়" },
])("in $locale", ({ locale, t, standard }) => {
  test("a policy that the owner has not written has the standard text", async () => {
    await renderPage("/terms-and-conditions", { locale });
    expect(screen.getByRole("heading", { level: 1 })).toHaveTextContent(
      t.policies.titles["terms-and-conditions"],
    );
    expect(screen.getByRole("article")).toHaveAttribute("lang", locale);
    expect(screen.getByRole("article")).toHaveTextContent(standard);
  });

  test("the owner's text comes first, even in another language, and stays text", async () => {
    await writePrivacyPolicy();
    await renderPage("/privacy-policy", { locale });
    expect(screen.getByRole("article")).toHaveTextContent(/^<i>Ours<\/i>$/);
    expect(screen.getByRole("article")).toHaveAttribute("lang", "en");
  });

  test("the page fails rather than show a text that the owner may have replaced", async () => {
    failCalls();
    expect(await renderPage("/return-refund", { locale })).toBe("failed");
  });
});
