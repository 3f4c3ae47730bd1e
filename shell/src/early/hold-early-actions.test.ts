// @vitest-environment happy-dom
import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { holdEarlyActions } from "./hold-early-actions";
import { markLive } from "./live-areas";

/** What the areas' own handlers have heard. */
let heard: string[];
const element = (id: string) => document.getElementById(id) as HTMLInputElement;

beforeAll(() => holdEarlyActions());

beforeEach(() => {
  vi.useFakeTimers();
  heard = [];
  document.body.innerHTML = `
    <div data-area="frame"><button id="menu" type="button" data-early></button></div>
    <div data-area="page">
      <button id="add" type="button" data-early></button>
      <button id="heart" type="button" data-early></button>
      <input id="m" type="radio" name="size"><input id="l" type="radio" name="size">
      <button id="plain" type="button"></button>
      <form id="order" method="post"><input id="name"><button id="send"></button></form>
      <form id="search" method="get"><button id="find"></button></form>
    </div>`;
  for (const button of document.querySelectorAll("[type=button]")) {
    button.addEventListener("click", () => heard.push(button.id));
  }
  for (const form of document.querySelectorAll("form")) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      heard.push(`${form.id}:${element("name").value}`);
    });
  }
});

afterEach(() => void vi.useRealTimers());

function comeAlive(area: string) {
  markLive(area);
  vi.runAllTimers();
}

test("early taps show as busy, and are replayed once each, in the order of their last tap", () => {
  for (const id of ["add", "heart", "add"]) element(id).click();
  expect(heard).toEqual([]);
  expect(element("add").getAttribute("aria-busy")).toBe("true");
  comeAlive("page");
  comeAlive("frame");
  expect(heard).toEqual(["heart", "add"]);
  expect(element("add").hasAttribute("aria-busy")).toBe(false);
});

test("a tap waits for its own area and no other", () => {
  element("menu").click();
  element("add").click();
  comeAlive("page");
  expect(heard).toEqual(["add"]);
  comeAlive("frame");
  expect(heard).toEqual(["add", "menu"]);
});

test("typing that hydration erased is put back before its form is sent", () => {
  element("name").value = "Rina";
  element("name").dispatchEvent(new Event("input", { bubbles: true }));
  element("send").click();
  element("name").value = "";
  expect(heard).toEqual([]);
  comeAlive("page");
  expect(heard).toEqual(["order:Rina"]);
});

test("an unmarked control, a GET form and a live area are not held", () => {
  comeAlive("frame");
  for (const id of ["plain", "find", "menu"]) element(id).click();
  expect(heard).toEqual(["plain", "search:", "menu"]);
});

test("a tap on a control that has left the page is dropped", () => {
  element("add").click();
  element("heart").click();
  element("add").remove();
  comeAlive("page");
  expect(heard).toEqual(["heart"]);
});

test("each tap is replayed on the choice that it was made with", () => {
  element("add").addEventListener("click", () => heard.push(element("m").checked ? "M" : "L"));
  for (const id of ["m", "add", "l", "add", "m", "l", "m"]) element(id).click();
  comeAlive("page");
  expect(heard).toEqual(["add", "M", "add", "L"]);
  expect(element("m").checked).toBe(true);
});

function type(letters: string) {
  const field = element("name");
  field.dispatchEvent(new Event("beforeinput", { bubbles: true }));
  field.value += letters;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

test("letters typed while the area comes alive join those that hydration erased", () => {
  type("Ri");
  element("name").value = "";
  type("n");
  element("name").value = "";
  markLive("page");
  type("a");
  vi.runAllTimers();
  expect(element("name").value).toBe("Rina");
});
