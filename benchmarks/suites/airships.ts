import { rates, type Suite } from "../measure.js";
import { playouts } from "../playouts.js";

export const suite: Suite = {
  title: "1899 playouts, one thread",
  async run() {
    const { dogfight, ...airships } = await rates({
      dogfight: await playouts("dogfight/sweep", "random"),
      patrol: await playouts("airships/patrol", "random"),
      squadrons: await playouts("airships/squadrons", "random"),
      giants: await playouts("airships/giants", "random"),
      cloudbank: await playouts("airships/cloudbank", "random"),
    });
    return Object.entries(airships).flatMap(([name, value]) => [
      { measure: `airships/${name}, random play`, value, unit: "decisions/s" },
      {
        measure: `airships/${name} against dogfight/sweep`,
        value: value / dogfight,
        unit: "times",
        atLeast: 0.25,
      },
    ]);
  },
};
