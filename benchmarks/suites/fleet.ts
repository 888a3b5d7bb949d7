import { rates, type Suite } from "../measure.js";
import { playouts } from "../playouts.js";

export const suite: Suite = {
  title: "Fleet playouts, one thread",
  async run() {
    const { dogfight, ...fleet } = await rates({
      dogfight: await playouts("dogfight/sweep", "random"),
      frigates: await playouts("fleet/frigates", "random"),
      patrol: await playouts("fleet/patrol", "random"),
      ambush: await playouts("fleet/ambush", "random"),
    });
    return Object.entries(fleet).flatMap(([name, value]) => [
      { measure: `fleet/${name}, random play`, value, unit: "decisions/s" },
      {
        measure: `fleet/${name} against dogfight/sweep`,
        value: value / dogfight,
        unit: "times",
        atLeast: 0.2,
      },
    ]);
  },
};
