import { drawSheet, FAINT, label, type Markup, shorten, sideColour, svg } from "sandtable/sdk";
import type { BridgeForce, BridgeView } from "./model.js";
import type { BridgeScenario } from "./scenario.js";

function drawForce(
  { side, reserve, fightsWon, hasCommitted, committed }: BridgeForce,
  index: number,
): Markup {
  const towards = index === 0 ? -1 : 1;
  const colour = sideColour(index);
  return svg`<g>
${label(190 * towards, -20, shorten(side, 20), 16, colour)}
${label(190 * towards, 5, `Reserve: ${reserve}`, 13)}
${label(190 * towards, 25, `Fights won: ${fightsWon}`, 13)}
${hasCommitted && label(45 * towards, 7, String(committed ?? "?"), 20, colour)}
</g>`;
}

export function draw(scenario: BridgeScenario, view: BridgeView): string {
  return drawSheet({
    title: scenario.name,
    subtitle: `Round ${view.round} of ${scenario.rounds}`,
    bounds: { left: -300, top: -70, width: 600, height: 140 },
    body: [
      svg`<rect x="-30" y="-70" width="60" height="140" fill="#cfe6f5"/>`,
      svg`<rect x="-70" y="-18" width="140" height="36" fill="#e8dcc4" stroke="${FAINT}"/>`,
      view.forces.map(drawForce),
    ],
    legend: [],
    note: "The number on the bridge is the companies committed, or ? if that is a secret.",
  });
}
