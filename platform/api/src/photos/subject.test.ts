import { isStoredPhoto, MAX_PHOTO_BYTES } from "poshak/shared/contracts/photos";
import { expect, test } from "vitest";
import { fetchPicture, plainPicture } from "../../test/photos";
import { signIn } from "../../test/sign-in";
import { startApi, type TestApi } from "../../test/start-api";

const UPLOAD = "/api/v1/admin/photos";

function formWith(file: Buffer) {
  const form = new FormData();
  form.append("file", new Blob([new Uint8Array(file)]), "ছবি.jpg");
  return form;
}

async function post(api: TestApi, payload: object | string, url = UPLOAD, more = {}) {
  const { headers } = await signIn(api, "staff");
  return api.app.inject({ method: "POST", url, headers: { ...headers, ...more }, payload });
}

test("staff upload a photo and anyone can see it", async () => {
  const api = await startApi();
  const reply = await post(api, formWith(await plainPicture(80, 100).jpeg().toBuffer()));
  expect(reply.statusCode).toBe(201);
  expect(isStoredPhoto(reply.json().url)).toBe(true);
  expect((await fetchPicture(api, reply.json().url)).colourAt(0.5, 0.5)).toBe("#f00");
});

test("a logo keeps its shape and its transparency", async () => {
  const api = await startApi();
  const logo = await plainPicture(1280, 160, "#0000").png().toBuffer();
  const { url } = (await post(api, formWith(logo), `${UPLOAD}?kind=logo`)).json();
  expect(await fetchPicture(api, url)).toMatchObject({ width: 640, height: 80, hasAlpha: true });
});

test("an upload with no usable file says what is wrong", async () => {
  const api = await startApi();
  const noFile = new FormData();
  noFile.append("note", "forgot it");
  const cutShort = '--x\r\nContent-Disposition: form-data; name="f"; filename="a.jpg"\r\n\r\nabc';
  const replies = [
    await post(api, {}),
    await post(api, noFile),
    await post(api, cutShort, UPLOAD, { "content-type": "multipart/form-data; boundary=x" }),
    await post(api, formWith(Buffer.from("not a picture"))),
    await post(api, formWith(Buffer.alloc(MAX_PHOTO_BYTES + 1))),
  ];
  expect(replies.map((reply) => `${reply.statusCode} ${reply.json().code}`)).toEqual([
    "400 no-file",
    "400 no-file",
    "400 no-file",
    "400 unreadable-photo",
    "413 photo-too-large",
  ]);
});

test.each([
  "/photos/unknown/750.webp",
  "/photos/unknown/logo.png",
  "/photos/demo-sh-201-white-front/751.webp",
  "/photos/a%2Fb/750.webp",
])("%s is not found", async (url) => {
  const { app } = await startApi();
  expect((await app.inject(url)).statusCode).toBe(404);
});
