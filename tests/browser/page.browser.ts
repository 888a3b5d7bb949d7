import { join } from "node:path";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { bundledScenarioIds, bundledScenarioText } from "../../src/catalogue/scenarios.js";
import { CLOSE_DUEL } from "../api/duel.js";
import { Api, temporaryFolder } from "../support/server.js";
import { DESKTOP, look, PHONE, useChromium } from "./chromium.js";
import {
  acting,
  click,
  drag,
  hover,
  logOf,
  logs,
  pixelOf,
  playAt,
  playListed,
  plays,
  press,
  reaches,
  says,
  start,
  startExample,
} from "./example.js";

const folder = temporaryFolder();
const open = useChromium();
const SOON = { timeout: 30_000 };
let home;
let api;

beforeAll(async () => {
  const { page, url, stop } = await startExample("--port", "0", "--db", join(folder, "web.db"));
  [home, api] = [page, new Api(url)];
  return async () => {
    await stop();
    await expect(fetch(url)).rejects.toThrow();
  };
});

const descriptions = async (server, id, language = "EN") =>
  (await server.read(id, `events { description(language: ${language}) }`)).events.map(
    (event) => event.description,
  );
const versionOf = async (id) => (await api.read(id, "version")).version;
const hasFocus = (page, selector) => page.$eval(selector, (element) => element === document.activeElement);

async function unitOf(id, type, list, key, fields) {
  const { state } = await api.read(id, `state { ... on ${type} { ${list} { key ${fields} } } }`);
  return state[list].find((unit) => unit.key === key);
}

/** A new game in which nobody moves but these pages, one for each seat. */
async function seated(input, devices) {
  const { id, tokens } = await api.createGame({ seed: "page", ...input });
  const pages = [];
  for (const [seat, device] of Object.entries(devices)) {
    const page = await open(device);
    await page.goto(`${home}#${new URLSearchParams({ game: id, seat, token: tokens[seat] })}`);
    await page.waitForSelector("h1[data-version]");
    pages.push(page);
  }
  return { id, tokens, pages };
}

it("two friends fight a duel, one by mouse in English and one by touch in French, and then a rematch", async () => {
  const [blue, red] = [await open(DESKTOP), await open(PHONE)];
  const id = await start(blue, home, "dogfight/duel", ["you", "friend"]);
  const link = await blue.inputValue(".invitation input");
  await blue.goto(link);
  await blue.waitForSelector('#notice:text("is for the player of red")');
  await blue.waitForSelector(".invitation");
  await look(blue, "invitation");
  await red.goto(link);
  await red.waitForSelector('h1:text-is("On attend blue")');
  expect(red.url()).not.toContain("invitation");
  await blue.waitForSelector(".invitation", { state: "detached" });
  const latecomer = await open();
  await latecomer.goto(link);
  await latecomer.waitForSelector('#notice:text("already been claimed")');

  for (const [page, key] of [
    [blue, "b1"],
    [red, "r1"],
  ]) {
    await reaches(page, await versionOf(id));
    await acting(page, key);
    const { limits } = await api.read(
      id,
      `limits(unit: "${key}") { ... on DogfightLimits { destinations { q r } } }`,
    );
    for (const hex of limits.destinations) await pixelOf(page, hex);
    const hex = limits.destinations[3];
    await playAt(page, hex, () => look(page, `duel-${key}`));
    expect((await unitOf(id, "DogfightState", "aircraft", key, "pose { q r }")).pose).toEqual(hex);
    if (page === red) break;
    // Each lobby says whose turn it is.
    for (const [other, turn] of [
      [blue, "Waiting for red"],
      [red, "À vous de jouer"],
    ]) {
      await other.click("header a");
      await other.waitForSelector(`.recent a[href$="${id}"] .turn:text-is("${turn}")`);
    }
    await look(red, "lobby-phone");
    await red.click(".recent a");
  }
  await blue.waitForSelector('.recent .turn:text-is("Your move")');
  await look(blue, "lobby");
  const offered = await blue.$$eval(".choice input", (radios) => radios.map(({ value }) => value));
  expect(offered).toEqual(bundledScenarioIds());
  await blue.click(".recent a");
  await press(blue, "Resign");

  await blue.waitForSelector(".stepper");
  const last = await versionOf(id);
  for (const page of [blue, red, latecomer]) await page.waitForSelector(`output:text("${last} / ${last}")`);
  const { result } = await api.read(id, "result { en: description fr: description(language: FR) }");
  expect([await blue.textContent("h1"), await red.textContent("h1")]).toEqual([result.en, result.fr]);
  expect(await logOf(blue)).toEqual(await descriptions(api, id));
  expect(await logOf(red)).toEqual(await descriptions(api, id, "FR"));
  await look(red, "review-phone");

  const placeOfBlue = () => blue.getAttribute('[data-unit="b1"]', "transform");
  const final = await placeOfBlue();
  await blue.getByRole("link", { name: "red", exact: true }).click();
  await blue.waitForSelector('[aria-current]:text-is("red")');
  await blue.getByLabel("First").click();
  await blue.waitForSelector('output:text("0 / ")');
  expect(await placeOfBlue()).not.toBe(final);
  await blue.getByLabel("Forward").click();
  await blue.waitForSelector('output:text("1 / ")');
  const { at } = await api.read(id, "at(version: 1) { eventCount }");
  expect(await blue.locator(".log li:not(.future)").count()).toBe(at.eventCount);
  await look(blue, "review");

  await press(blue, "Rematch");
  await blue.waitForSelector('h1:text-is("Your move")');
  await press(red, "Revanche");
  await red.waitForSelector('h1:text-is("On attend blue")');
  expect(red.url()).toBe(blue.url());
  expect(red.url()).not.toContain(id);
});

it("keeps the start button on a phone's screen, and withdraws a challenge", async () => {
  const page = await open(PHONE);
  await page.goto(home);
  for (const scenario of ["dogfight/duel", "campaign/1799"]) {
    await page.check(`[value="${scenario}"]`);
    const { y, height } = await page.locator(".start").boundingBox();
    expect(y).toBeGreaterThan(0);
    expect(y + height).toBeLessThan(PHONE.viewport.height);
  }
  const id = await start(page, home, "dogfight/duel", ["you", "friend"]);
  await press(page, "Retirer le défi");
  await page.waitForSelector(".stepper");
  expect((await api.read(id, "result { ending winner }")).result).toEqual({
    ending: "WITHDRAWN",
    winner: null,
  });
});

it("flies the aircraft that is clicked as the dials say, undoes it, and flies by keyboard", async () => {
  const page = await open();
  const id = await start(page, home, "dogfight/sweep");
  const poseOf = async (key) =>
    (await unitOf(id, "DogfightState", "aircraft", key, "pose { q r facing speed }")).pose;
  const opening = await poseOf("b3");
  await click(page, await poseOf("r2"));
  await page.waitForSelector(".threat");
  await look(page, "dogfight-threat");
  await click(page, opening);
  await acting(page, "b3");
  await click(page, { q: 0, r: 1 });
  await page
    .getByRole("group", { name: "Heading" })
    .getByRole("button", { name: "60°", exact: true })
    .click();
  await page.getByRole("group", { name: "Speed" }).getByRole("button", { name: "2" }).click();
  await page.waitForSelector('[name="speed 2"][aria-pressed="true"]:focus');
  await look(page, "dogfight");
  await plays(page, () => press(page, "Confirm"));
  expect(await poseOf("b3")).toEqual({ q: 0, r: 1, facing: "NE", speed: 2 });
  expect(await hasFocus(page, ".window")).toBe(true);
  await press(page, "Undo");
  await reaches(page, 2);
  expect(await poseOf("b3")).toEqual(opening);

  // The cursor starts on the acting unit.
  const before = await poseOf("b1");
  await page.focus(".window");
  const [from, to] = [await pixelOf(page, before), await pixelOf(page, { q: before.q, r: before.r - 3 })];
  for (let step = 0; step < Math.round((from[1] - to[1]) / 16); step++) await page.keyboard.press("ArrowUp");
  await says(page, "b1");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  await page.waitForSelector(".verdict .primary");
  expect(await versionOf(id)).toBe(2);
  await plays(page, () => page.keyboard.press("Enter"));
  expect(await poseOf("b1")).toEqual({ ...before, r: before.r - 3 });
  expect(await hasFocus(page, ".window")).toBe(true);

  await press(page, "Suggest");
  await page.waitForSelector(".verdict .primary");
  await says(page, "b2");
});

it("shows a shot's odds on its hex, and names as text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const { pages } = await seated({ scenarioText: CLOSE_DUEL.replace("Close duel", name) }, { blue: DESKTOP });
  const [page] = pages;
  await hover(page, { q: 0, r: 0 });
  // Two hexes from its target, a die above 2 hits (MBA-35).
  await says(page, "67%");
  expect(await page.locator(".mark.shot").allTextContents()).toContain("67%");
  expect(await page.textContent(".heading p")).toContain(name);
  expect(await page.locator("img").count()).toBe(0);
  await look(page, "odds");
});

it("takes two fleets' orders at the same moment, and then activates, moves and fires on the board", async () => {
  const { id, pages } = await seated({ scenario: "fleet/frigates" }, { blue: DESKTOP, red: PHONE });
  const shipOf = (key) => unitOf(id, "FleetState", "ships", key, "structure pose { x y heading }");
  for (const page of pages) await page.locator(".moves > button").first().click();
  await look(pages[0], "fleet-orders");
  // Both requests are held until both have been sent, so that each names the same version.
  const held = [];
  for (const page of pages)
    await page.route("**/graphql", async (route) => {
      if (held.length === 2 || !route.request().postData().includes("submitMove")) return route.continue();
      if (held.push(route) === 2) for (const one of held) await one.continue();
    });
  await Promise.all(pages.map((page) => plays(page, () => page.click('.moves [aria-pressed="true"]'))));

  const SIDES = {
    blue: { page: pages[0], ship: "f1", target: "c1", to: { x: 52, y: 33 } },
    red: { page: pages[1], ship: "c1", target: "f2", to: { x: 66, y: 45 } },
  };
  for (let turn = 0; turn < 2; turn++) {
    const { toAct, version } = await api.read(id, "toAct version");
    const { page, ship, target, to } = SIDES[toAct[0]];
    await page.waitForSelector(`.offered[data-unit="${ship}"]`);
    await playAt(page, (await shipOf(ship)).pose);
    await acting(page, ship);
    await hover(page, to);
    await page.waitForSelector(".hovered .arrow");
    expect(await versionOf(id)).toBe(version + 1);
    await playAt(page, to, () => look(page, `fleet-${ship}`));
    const { pose } = await shipOf(ship);
    expect(Math.hypot(pose.x - to.x, pose.y - to.y)).toBeLessThan(0.5);
    for (const other of ship === "f1" ? ["f2", "f3"] : []) {
      await acting(page, other);
      await playAt(page, (await shipOf(other)).pose);
    }
    await page.waitForSelector(`.offered[data-unit="${target}"]`);
    const fired = (await descriptions(api, id)).length;
    await playAt(page, (await shipOf(target)).pose, () => look(page, `fleet-fire-${ship}`));
    const { events } = await api.read(id, `events(after: ${fired}) { ... on FleetFired { target } }`);
    expect(events).toContainEqual({ target });
  }
});

it("steers aircraft to any point of the table, and fires at the one that is clicked", async () => {
  const scenarioText = bundledScenarioText("airships/patrol")
    .replace(/clouds:.*(?=sides:)/s, "")
    .replace(/x: 1(02|06)/g, "x: 62");
  const { id, tokens, pages } = await seated({ scenarioText }, { france: DESKTOP, germany: PHONE });
  const pageOf = { france: pages[0], germany: pages[1] };
  const craftOf = (key) => unitOf(id, "AirshipsState", "aircraft", key, "x y heading");
  const seen = new Set();
  while (seen.size < 4) {
    const { toAct, version, actingUnit } = await api.read(id, "toAct version actingUnit");
    const [seat] = toAct;
    const page = pageOf[seat];
    const { legalMoves } = await api.read(
      id,
      "legalMoves { ... on AirshipsLegalMove { move { kind target } } }",
      tokens[seat],
    );
    await reaches(page, version);
    const target = legalMoves.find(({ move }) => move.target)?.move.target;
    if (target) {
      await playAt(
        page,
        await craftOf(target),
        () => seen.has(`${seat} fires`) || look(page, `airships-fire-${seat}`),
      );
      const { events } = await api.read(id, "events { version description }");
      expect(events.find((event) => event.version === version + 1).description).toContain(target);
      seen.add(`${seat} fires`);
    } else if (legalMoves[0].move.kind === "FLY") {
      await acting(page, actingUnit);
      const { x, y, heading } = await craftOf(actingUnit);
      const { limits } = await api.read(
        id,
        `limits(unit: "${actingUnit}") { ... on AirshipsLimits { minDistance maxDistance } }`,
      );
      // An odd distance, which no listed move has.
      const [cm, angle] = [0.37 * limits.minDistance + 0.63 * limits.maxDistance, (heading * Math.PI) / 180];
      const to = { x: x + cm * Math.sin(angle), y: y - cm * Math.cos(angle) };
      await playAt(page, to, () => look(page, `airships-${actingUnit}`));
      const { events } = await api.read(
        id,
        "events { ... on AirshipsMoved { aircraft flight { end { x y } } } }",
      );
      const { end } = events.findLast(({ aircraft }) => aircraft === actingUnit).flight;
      expect(Math.hypot(end.x - to.x, end.y - to.y)).toBeLessThan(0.5);
      seen.add(`${seat} flies`);
    } else await playListed(page, "");
  }
});

it("gives Les Aigles' orders on the board, and plays one move for a double click", async () => {
  const scenarioText = bundledScenarioText("eagles/rearguard").replace(
    "q: 3, r: -2, facing: S",
    "q: 2, r: 1, facing: S",
  );
  const { id, tokens, pages } = await seated({ scenarioText }, { french: DESKTOP });
  const [page] = pages;
  const poseOf = async (key) => (await unitOf(id, "EaglesState", "units", key, "pose { q r facing }")).pose;
  await press(page, "hussards");
  await acting(page, "hussards");
  await hover(page, { q: -2, r: 2 });
  await says(page, "hussards");
  await page.waitForSelector(".hovered .arrow");
  await playAt(page, { q: -2, r: 2 }, async () => {
    await press(page, "60°");
    await look(page, "eagles");
  });
  expect(await poseOf("hussards")).toEqual({ q: -2, r: 2, facing: "NE" });

  const turns = async () => {
    for (;;) {
      const game = await api.read(id, "toAct version");
      if (game.toAct[0] === "french") return reaches(page, game.version).then(() => game.version);
      await api.move(id, tokens.russian, { move: { action: 0 } });
    }
  };
  await turns();
  await press(page, "lourds");
  await page.waitForSelector('.offered[data-unit="jagers"]');
  await playAt(page, await poseOf("jagers"), () => look(page, "eagles-charge"));
  await logs(page, /lourds.*jagers/);

  // The second click comes after the next unit's moves are on the screen.
  const version = await turns();
  const sent = [];
  page.on("request", (request) => request.postData()?.includes("submitMove") && sent.push(request));
  const hold = page.locator(".moves > button").first();
  const place = await hold.boundingBox();
  await hold.click();
  await says(page, "Click it again");
  expect(await hold.boundingBox()).toEqual(place);
  await plays(page, () => hold.click());
  await turns();
  await hold.hover();
  for (const clickCount of [2, 3]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  }
  expect(await page.locator('.moves [aria-pressed="true"]').count()).toBe(0);
  expect(await page.evaluate(() => document.activeElement.tagName)).not.toBe("BODY");
  await playListed(page, "");
  expect(sent.length).toBe(2);
  expect(await versionOf(id)).toBeGreaterThan(version);

  const phone = await open(PHONE);
  await turns();
  await phone.goto(`${home}#game=${id}&seat=french&token=${tokens.french}`);
  await phone.waitForSelector(".acting");
  await look(phone, "eagles-phone");
});

it("commands a campaign from the map, reads the inbox, and then sees belief beside truth", async () => {
  const page = await open();
  const id = await start(page, home, "campaign/adige", ["you", "you"]);
  const { state } = await api.read(
    id,
    "state { ... on CampaignState { map { towns { key point { x y } } } } }",
  );
  const town = (key) => state.map.towns.find((one) => one.key === key).point;
  await look(page, "campaign-opening");
  await page.click('[data-unit="Serurier"]');
  await acting(page, "Serurier");
  await page.hover('[data-town="Lazise"]');
  await says(page, "march on Lazise");
  await says(page, /Serurier: [\d.]+ km, arrives 26 Mar, \d\d:\d\d, fatigue \+\d/);
  await page.waitForSelector(".hovered .course", { state: "attached" });
  await playAt(page, town("Pastrengo"), async () => {
    await page.getByLabel("On contact").selectOption("Attack");
    await says(page, "attacking");
    await look(page, "campaign-march");
  });
  await logs(page, "Serurier to march on Pastrengo, attacking");

  await press(page, "Delmas");
  await acting(page, "Delmas");
  const kinds = await page.locator("[name=kind] option").allTextContents();
  expect(kinds).toContain("Detach");
  await page.selectOption("[name=kind]", "Detach");
  await page.getByLabel("Infantry").fill("1000");
  await says(page, /1,?000/);
  await look(page, "campaign-detach");
  await plays(page, () => press(page, "Confirm"));

  await press(page, "✉ Scherer");
  await page.selectOption("[name=commander]", "Moreau");
  await page.fill("textarea", "<b>Cross at dawn</b>");
  await says(page, "reaches Moreau");
  await plays(page, () => press(page, "Confirm"));
  await page.getByLabel("Wake for").selectOption("Nothing");
  const waited = page.waitForRequest((request) => request.postData()?.includes('"WAIT"'));
  await plays(page, () => page.getByRole("button", { name: "12 h" }).dblclick());
  expect((await waited).postDataJSON().variables.input.move.campaign).toEqual({
    kind: "WAIT",
    minutes: 720,
    wakeFor: "NOTHING",
  });

  // The page goes to the other seat of its own, which owes a move.
  await page.waitForSelector('[aria-current]:has-text("Moreau")');
  await page.waitForSelector('h1:text("Your move · 26 March 1799 at 04:00")');
  await page.getByLabel("Wake for").selectOption("Nothing");
  await plays(page, () => press(page, "4 h"));
  await page.waitForSelector('h1:text("08:00")');
  expect(await page.textContent(".inbox .urgent blockquote")).toBe("<b>Cross at dawn</b>");
  await plays(page, () => press(page, "12 h"));
  await page.getByRole("link", { name: "Scherer" }).click();
  await page.waitForSelector('[aria-current]:has-text("Scherer")');
  await page.waitForSelector(".inbox");
  await page.waitForSelector('.inbox .link:text-is("Serurier")');
  await look(page, "campaign-inbox");

  await press(page, "Resign");
  await page.waitForSelector(".window figure + figure");
  await look(page, "campaign-hindsight");
  await page.getByLabel("Step").fill("3");
  await page.waitForSelector('output:text("04:45")');
  const [belief, truth] = await page.locator("figcaption").allTextContents();
  expect(belief).toContain("What Scherer knows");
  expect(truth).toContain("The truth on 26 March, 04:45");
  await page.setViewportSize(PHONE.viewport);
  await look(page, "campaign-hindsight-phone");
});

it.each([
  ["desktop", DESKTOP],
  ["phone", PHONE],
])(
  "opens a great map on the commander's own troops, legibly, and pans and zooms it, on a %s",
  async (name, device) => {
    const page = await open(device);
    await start(page, home, "campaign/1799");
    await page.waitForSelector(".units button");
    await look(page, `campaign-1799-${name}`);
    const own = await page.textContent(".units button");
    const boxOf = () => page.locator(`[data-unit="${own}"] text`).boundingBox();
    const [pane, before] = [await page.locator(".window").boundingBox(), await boxOf()];
    expect(before.height).toBeGreaterThan(11);
    expect(before.x).toBeGreaterThan(pane.x);
    expect(before.x + before.width).toBeLessThan(pane.x + pane.width);
    expect(before.y).toBeGreaterThan(pane.y);
    expect(before.y).toBeLessThan(pane.y + pane.height);

    const [x, y] = [before.x + 5, before.y + 5];
    await drag(page, [{ x, y }], [{ x: x - 30, y }]);
    await expect.poll(async () => (await boxOf()).x).toBeCloseTo(before.x - 30, 0);
    expect(await page.locator(".acting").count()).toBe(0);
    const fingers = (gap) => [x - gap, x].map((x) => ({ x, y }));
    if (device.hasTouch) await drag(page, fingers(100), fingers(140));
    else await page.getByLabel("Zoom in").click();
    await expect.poll(async () => (await boxOf()).width / before.width).toBeCloseTo(1.4, 1);
    await page.locator(".units button").first().click();
    await acting(page, own);
    await page.click('[data-town="Lodi"]');
    await says(page, /Lodi/);
    const confirm = await page.locator(".verdict .primary").boundingBox();
    expect(confirm.y + confirm.height).toBeLessThan(device.viewport.height);
    await look(page, `campaign-1799-order-${name}`);
  },
);

it("lets an umpire hand out a seat, pause the game and start a rumour", async () => {
  const [umpire, player] = [await open(), await open()];
  await start(umpire, home, "campaign/adige", ["friend"], true);
  await player.goto(await umpire.inputValue(".invitation input"));
  await player.waitForSelector('h1:text("Your move")');
  expect(await player.locator(".umpire").count()).toBe(0);
  await press(umpire, "Pause");
  await player.waitForSelector('h1:text("Paused by the umpire")');
  await umpire.selectOption("[name=act]", "Start a rumour");
  for (const [name, value] of Object.entries({
    commander: "Scherer",
    formation: "Zoph",
    town: "Villafranca",
  }))
    await umpire.selectOption(`[name=${name}]`, value);
  await umpire.fill("[name=infantry]", "30000");
  await umpire.fill("[name=cavalry]", "0");
  await look(umpire, "umpire");
  await press(umpire, "Resume");
  await press(player, "✉ Scherer");
  await player.fill("textarea", "Half a sent");
  await press(umpire, "Apply");
  await player.waitForSelector('[data-unit="Zoph"]:has-text("30.0k")');
  // News disturbs nobody's typing.
  await player.keyboard.type("ence");
  expect(await player.inputValue("textarea")).toBe("Half a sentence");
});

it("watches two bots to the end", async () => {
  const page = await open();
  const id = await start(page, home, "dogfight/duel", ["greedy"]);
  await page.waitForSelector(".stepper");
  expect(await logOf(page)).toEqual(await descriptions(api, id));
  await page.selectOption("#language", "fr");
  await expect.poll(() => logOf(page).catch(() => []), SOON).toEqual(await descriptions(api, id, "FR"));
  await page.click("header a");
  await page.waitForSelector('.recent .turn:text("Fin de la partie")');
});

it("finds the server again after a restart, plays the move clicked meanwhile, and takes its warning down", async () => {
  const db = join(folder, "restart.db");
  let example = await startExample("--port", "0", "--db", db);
  onTestFinished(() => example.stop());
  const [page, lobby] = [await open(), await open()];
  const id = await start(page, example.page, "dogfight/sweep");
  await start(lobby, example.page, "dogfight/duel");
  await lobby.click("header a");
  await lobby.waitForSelector(".recent a");
  await acting(page, "b1");
  await example.stop();
  await page.mouse.dblclick(...(await pixelOf(page, { q: -2, r: 2 })));
  for (const one of [page, lobby]) await one.waitForSelector('#outage:text("not answering")');
  example = await startExample("--port", new URL(example.page).port, "--db", db);
  await reaches(page, 1);
  const server = new Api(example.url);
  await expect.poll(() => logOf(page), SOON).toEqual(await descriptions(server, id));
  for (const one of [page, lobby]) await one.waitForSelector("#outage", { state: "hidden" });
  expect(await server.read(id, "version")).toEqual({ version: 1 });
});

it("uses a server that is already running", async () => {
  const example = await startExample("--port", "0", "--server", api.url);
  onTestFinished(() => example.stop());
  const id = await start(await open(), example.page, "dogfight/duel");
  expect(await versionOf(id)).toBe(0);
});
