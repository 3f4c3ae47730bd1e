// @vitest-environment happy-dom
import { openSandbox } from "poshak/shared/page/sandbox";
import { afterEach, expect, test, vi } from "vitest";
import { eraseTagCookies, tagCookies } from "./tag-cookies";
import { Tags } from "./tags";

// This DOM cannot run a sandboxed frame.
vi.mock("poshak/shared/page/sandbox");

afterEach(() => {
  vi.useRealTimers();
  eraseTagCookies();
});

/** Tags whose sandbox answers nothing, and says only what the test has it say. */
function openTags() {
  const sandbox = { port: { postMessage() {}, onmessage(_event) {} }, close: vi.fn() };
  vi.mocked(openSandbox).mockReturnValue(sandbox);
  const tags = new Tags({}, () => {});
  const keep = (name, value) =>
    sandbox.port.onmessage({ data: { kind: "cookie", name, value, seconds: 60 } });
  return { tags, sandbox, keep };
}

test("a refusal removes the tags even if they do not answer", () => {
  vi.useFakeTimers();
  const { tags, sandbox } = openTags();
  tags.stop();
  vi.runAllTimers();
  expect(sandbox.close).toHaveBeenCalled();
});

test("a tag can set none of the shop's cookies, and cannot crowd them out", () => {
  const { keep } = openTags();
  keep("poshak_adverts", "yes");
  keep("_fbp", "first");
  for (let n = 0; n < 20; n++) keep(`_ga_LONG${n}`, "x".repeat(900));
  for (let n = 0; n < 200; n++) keep(`_ga_${n}`, "x");
  keep("_fbp", "second");
  expect(document.cookie).not.toContain("poshak_adverts");
  expect(document.cookie).toContain("_fbp=second");
  expect(document.cookie.length).toBeLessThan(2100);
  expect(tagCookies()).toHaveLength(12);
});
