import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { PHOTO_ASPECT } from "poshak/shared/contracts/photos";
import sharp from "sharp";
import type { Look } from "../looks";
import { hook, peg } from "../parts/hangers";
import { box, dot, line, place, repeat, shape, steps } from "../shapes";
import { setUpShot } from "../studio/set-up-shot";
import { children, sarees } from "./wardrobes";

/** The pictures of the two shops that the journeys build. */
const FOLDER = join(import.meta.dirname, "../../../../e2e/journeys/labels/pictures");
const WIDTH = 752;

async function cutOut(look: Look): Promise<Buffer> {
  const hung = look.garment.pieces("front");
  const pieces = hung.includes(hook) ? [peg, ...hung] : hung;
  const shoot = await setUpShot({
    look,
    pieces,
    camera: look.garment.whole,
    width: WIDTH,
    seed: 7,
  });
  return (await shoot("White")).png().toBuffer();
}

async function save(name: string, width: number, height: number, markup: string): Promise<void> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">`;
  await sharp(Buffer.from(`${svg}${markup}</svg>`), { unlimited: true })
    .webp({ quality: 70, effort: 6 })
    .toFile(join(FOLDER, `${name}.webp`));
}

const wall = (colour: string): string => shape(box(0, 0, 2000, 2000), colour);

function hang(picture: Buffer | undefined, x: number, y: number, width: number): string {
  const source = `data:image/png;base64,${picture?.toString("base64")}`;
  return `<image href="${source}" x="${x}" y="${y}" width="${width}" height="${width / PHOTO_ASPECT}"/>`;
}

const cloud = (x: number, y: number, scale: number): string =>
  place(
    line("M-70,20 L70,20", "#fff", 60) +
      repeat([-70, 70], (end) => dot(end, 20, 30, "#fff")) +
      dot(-26, -10, 44, "#fff") +
      dot(34, -4, 34, "#fff"),
    x,
    y,
    0,
    scale,
  );

async function drawChildren(): Promise<void> {
  const drawn: Buffer[] = [];
  for (const [name, [look, colour]] of Object.entries(children)) {
    drawn.push(await cutOut(look));
    await save(name, WIDTH, WIDTH / PHOTO_ASPECT, wall(colour) + hang(drawn.at(-1), 0, 0, WIDTH));
  }
  const sky = wall("#bfe3f7") + dot(1860, 90, 150, "#ffd95e") + cloud(240, 130, 1.2);
  const hills = dot(500, 2700, 1960, "#a9dcae") + dot(1600, 2500, 1750, "#8fd0a0");
  const washing = repeat([3, 0, 2], (which, at) => hang(drawn[which], 760 + at * 390, 132, 480));
  const rope = line("M0,182 L2000,182", "#fffaf0", 6);
  await save("children-hero", 2000, 860, sky + cloud(900, 70, 0.8) + hills + rope + washing);
  const pair = hang(drawn[5], 10, 60, 640) + hang(drawn[4], 540, 70, 640);
  await save("children-story", 1200, 900, wall("#cdeae2") + pair);
}

async function drawSarees(): Promise<void> {
  const drawn = await Promise.all(sarees.map(cutOut));
  const arches = repeat(steps(0, 4, 1), (at) => {
    const arch = "M-184,860 L-184,270 C-184,160 -60,160 0,80 C60,160 184,160 184,270 L184,860";
    return place(shape(arch, "#3a0d1b") + line(arch, "#b98f4a", 3), 200 + at * 400, 0);
  });
  const hung = repeat([0, 1, 2], (at) => hang(drawn[at], 795 + at * 400, 250, 410));
  await save("sarees-hero", 2000, 860, wall("#521528") + arches + hung);
}

await mkdir(FOLDER, { recursive: true });
await drawChildren();
await drawSarees();
