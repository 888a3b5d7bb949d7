import { writeWholeFile } from "../simulation/datasets/whole-file.js";
import { isPng } from "./options.js";

export async function writePicture(path: string, picture: string, width?: number): Promise<void> {
  const file = isPng(path) ? (await import("../sdk/drawing/png.js")).toPng(picture, width) : picture;
  await writeWholeFile(path, [file]);
}
