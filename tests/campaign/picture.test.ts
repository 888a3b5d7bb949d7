import { Resvg } from "@resvg/resvg-js";
import { describe, expect, test } from "vitest";
import { SPECTATOR, UMPIRE } from "../../src/engine/machine.js";
import { animate } from "../../src/sdk/drawing/animation.js";
import { attribute, descendants, parseElement } from "../../src/sdk/drawing/elements.js";
import { checkedTable } from "../support/tables.js";
import { Campaign, foot, horse, line } from "./support.js";

const pictureOf = (game, viewer = UMPIRE) => game.table.draw(game.position, viewer);
const textsOf = (picture) => [...picture.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);

/** The level words within the map's frame, each with the box that it would fill in a narrow face. */
function wordsOn(picture) {
  const words = [];
  const visit = (element, outer) => {
    const transform = attribute(element, "transform") ?? "";
    if (transform.includes("rotate")) return;
    const [dx = 0, dy = 0] = transform.match(/-?[\d.]+/g)?.map(Number) ?? [];
    const here = {
      x: outer.x + dx,
      y: outer.y + dy,
      size: Number(attribute(element, "font-size") ?? outer.size),
      anchor: attribute(element, "text-anchor") ?? outer.anchor,
    };
    if (element.name !== "text") return element.children.forEach((child) => void visit(child, here));
    const text = element.children[0].text;
    const width = 0.45 * here.size * text.replace(/&#\d+;/g, "'").length;
    const left = here.x + Number(attribute(element, "x") ?? 0) - (here.anchor === "middle" ? width / 2 : 0);
    const bottom = here.y + Number(attribute(element, "y") ?? 0);
    words.push({ text, left, right: left + width, top: bottom - 0.75 * here.size, bottom });
  };
  const body = parseElement(picture).children.find(({ name }) => name === "g");
  for (const child of body.children) visit(child, { x: 0, y: 0 });
  return words;
}

describe.each(["campaign/adige", "campaign/1799"])("%s", async (id) => {
  const table = await checkedTable(id);
  const pictures = { umpire: UMPIRE, seat: 0, spectator: SPECTATOR };

  test.each(Object.entries(pictures))(
    "the %s's picture names every town, and no two words collide",
    (_, viewer) => {
      const words = wordsOn(table.draw(table.opening, viewer));
      const names = words.map(({ text }) => text.replace(/ \(\d+\)$/, "").replace("&#39;", "'"));
      const collisions = words.flatMap((a, index) =>
        words
          .slice(0, index)
          .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
          .map((b) => [a.text, b.text]),
      );
      expect(names).toEqual(expect.arrayContaining(table.scenario.map.towns.map((town) => town.id)));
      expect(collisions).toEqual([]);
    },
  );

  test("it is a whole SVG of under 100 kB, with a scale and a legend", () => {
    const picture = table.draw(table.opening, UMPIRE);
    const ids = [...descendants(parseElement(picture))].flatMap((element) => attribute(element, "id") ?? []);
    expect(new Resvg(picture, { font: { loadSystemFonts: false }, logLevel: "off" }).width).toBeGreaterThan(
      900,
    );
    expect(ids).toEqual(
      expect.arrayContaining([...picture.matchAll(/url\(#(\w+)/g)].map(([, name]) => name)),
    );
    expect(picture.length).toBeLessThan(100_000);
    expect(textsOf(picture)).toEqual(
      expect.arrayContaining([expect.stringMatching(/^\d+ km$/), "siege", "major depot", "broken bridge"]),
    );
  });
});

describe("whose picture it is", () => {
  const options = {
    towns: line(0, 12, 24, 60),
    blue: [foot("Guard", "A"), foot("Outpost", "C", { infantry: 7500 })],
    red: [foot("Hidden", "D")],
  };

  test("the umpire sees both armies, a commander only what he knows, and a spectator neither", async () => {
    const game = await Campaign.of(options);
    const armiesFor = (viewer) =>
      textsOf(pictureOf(game, viewer)).filter((text) => /^\w+ [\d.]+k/.test(text));
    expect(armiesFor(UMPIRE).sort()).toEqual(["Guard 4.0k", "Hidden 4.0k", "Outpost 7.5k"]);
    expect(armiesFor(0).sort()).toEqual(["Guard 4.0k", "Outpost 7.5k"]);
    expect(armiesFor(SPECTATOR)).toEqual([]);
  });

  test("a spectator's picture does not change while the game goes on", async () => {
    const game = await Campaign.of(options);
    const first = pictureOf(game, SPECTATOR);
    expect(pictureOf(game.march("Guard", "B").run(12), SPECTATOR)).toBe(first);
  });

  test("a commander's news carries its age, and is pale after a day", async () => {
    const game = await Campaign.of({ ...options, blue: [foot("Guard", "A"), foot("Outpost", "C")] });
    const pale = /opacity="0.6"[^>]*>(?:(?!<text).)*<text[^>]*>Outpost/;
    expect(textsOf(pictureOf(game.run(5), 0))).toContain("Outpost 4.0k, 5h");
    expect(pictureOf(game, 0)).not.toMatch(pale);
    expect(pictureOf(game.run(20), 0)).toMatch(pale);
    expect(textsOf(pictureOf(game, 0))).toContain("Guard 4.0k");
  });
});

test("users' names and letters stay text", async () => {
  const evil = '<b x="1">&';
  const game = await Campaign.of({
    name: evil,
    towns: { A: [0, 0], [evil]: [12, 0] },
    roads: [{ towns: ["A", evil] }],
    blue: [
      { id: "Writer", formations: [horse(`${evil}1`, "A")] },
      { id: `${evil}2`, formations: [foot("Foot", "A")] },
    ],
    map: {
      rivers: [
        {
          name: evil,
          course: [
            [6, 5],
            [6, -9],
          ],
        },
      ],
      terrain: [
        {
          kind: "lake",
          name: evil,
          outline: [
            [0, -20],
            [15, -20],
            [15, -40],
          ],
        },
      ],
    },
  });
  game.order({ kind: "LETTER", commander: `${evil}2`, text: evil }).run(1);
  const picture = pictureOf(game, 1);
  expect(picture).not.toContain("<b");
  // The title, town, river, lake, formation, commander, subtitle and letter.
  expect(textsOf(picture).filter((text) => text.includes("&#60;b x=&#34;1&#34;&#62;&#38;"))).toHaveLength(8);
});

test("a crowd in one town shares a plate of twelve lines", async () => {
  const game = await Campaign.of({ blue: Array.from({ length: 20 }, (_, index) => foot(`F${index}`, "A")) });
  const texts = textsOf(pictureOf(game));
  expect(texts.filter((text) => /^F\d/.test(text))).toHaveLength(10);
  expect(texts).toContain("and 10 more");
});

test("an animation writes the map once, and the names never move", async () => {
  const game = new Campaign(await checkedTable("campaign/adige")).march("Grenier", "Villafranca");
  const frames = Array.from({ length: 6 }, () => ({ picture: pictureOf(game.run(1)), caption: [] }));
  const film = animate("Adige", frames, 1);
  expect(new Set(frames.map(({ picture }) => picture)).size).toBe(6);
  expect(film.match(/>Sommacampagna</g)).toHaveLength(1);
  expect(film.length).toBeLessThan(2.5 * frames[0].picture.length);
});

describe("what the armies do to the map", () => {
  /** The map's own marks, without the legend's. */
  const marksOf = (game, viewer) =>
    parseElement(pictureOf(game, viewer)).children.find(({ name }) => name === "g").text;
  const [RING, BREAK] = [/<path d="M[^"]*a14 14[^>]*>/, "l10 10m0-10l-10 10"];

  test("a siege is a solid ring in the besieger's colour, which his distant commander does not yet see", async () => {
    const game = await Campaign.of({
      towns: { A: [0, 0], B: [60, 0], C: { at: [66, 0], owner: "red", fortress: "major" } },
      blue: [foot("Guard", "A"), foot("Siege", "B", { infantry: 20_000 })],
    });
    const investment = () => game.truth.towns.find(({ id }) => id === "C").investment;
    game.order({ kind: "BESIEGE", formations: ["Siege"], town: "C" }).runUntil(() => investment() !== "FREE");
    expect(marksOf(game, UMPIRE).match(RING)[0]).toMatch(/stroke="#0072b2".*dasharray/);
    expect(marksOf(game, 0)).not.toMatch(RING);
    game.run(14);
    expect(marksOf(game, UMPIRE).match(RING)[0]).toMatch(/stroke="#0072b2" stroke-width="3.5"/);
  });

  test("a broken bridge is crossed out for those who know of it", async () => {
    const game = await Campaign.of({
      map: {
        rivers: [
          {
            name: "Adda",
            course: [
              [3, -5],
              [3, 5],
            ],
          },
        ],
      },
    });
    expect(marksOf(game, UMPIRE)).not.toContain(BREAK);
    game.order({ kind: "DAMAGE_BRIDGE", formations: ["Foot"], bridge: ["A", "B"] }).run(12);
    expect([UMPIRE, 0, 1, SPECTATOR].map((viewer) => marksOf(game, viewer).includes(BREAK))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});
