// The odds of one shot. They need no scenario.
import { Gunnery, HitTest, ShotResult } from "./gunnery";

export function shotDistance(hexes: i32, altitudeDifference: i32, countTargetHex: bool): i32 {
  return Gunnery.distance(hexes, altitudeDifference, countTargetHex);
}

export function shotFaces(
  result: ShotResult,
  distance: i32,
  bonus: i32,
  test: HitTest,
  isDamaged: bool,
): i32 {
  return Gunnery.faces(result, distance, bonus, test, isDamaged);
}
