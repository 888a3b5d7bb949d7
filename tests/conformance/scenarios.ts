import { openTable } from "../../src/catalogue/open-table.js";
import { bundledScenarioText } from "../../src/catalogue/scenarios.js";

/** These tests keep every position of a game, so a campaign is cut to its first days: the longer, the fewer. */
export const shortened = (text) => text.replace(/^days: (\d\d)$/m, (_, days) => `days: ${days < 20 ? 4 : 1}`);

export const sourceOf = (id) => ({ scenarioText: shortened(bundledScenarioText(id)) });

export const tableOf = (id, build = "checked") => openTable(sourceOf(id), build);
